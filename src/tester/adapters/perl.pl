use strict;
use warnings;
use Cpanel::JSON::XS;
use Encode qw(decode);
use URI;
use URI::Split qw(uri_split);

# URI->new refuses nothing, and splits the authority only for the schemes that it knows.
sub parse {
    my $uri = URI->new(shift);
    my %parts = (scheme => $uri->scheme, fragment => $uri->fragment);
    # For some schemes, such as mailto and ftp, $uri->path includes the query.
    @parts{ "path", "query" } = (uri_split("$uri"))[ 2, 3 ];
    # A SIP URI has a host of its own kind, which is not an authority's.
    if ($uri->can("userinfo") && !$uri->isa("URI::sip")) {
        $parts{userinfo} = $uri->userinfo;
        $parts{host}     = decode("UTF-8", scalar $uri->host);
        # $uri->port would give the scheme's default.
        $parts{port} = $uri->_port;
    }
    return %parts;
}

sub answer {
    my $request = shift;
    return { ok => \0, error => "not UTF-8" } if grep { /_hex$/ } keys %$request;
    return { ok => \1, parse($request->{input}) } if $request->{op} eq "parse";
    my $target = eval { URI->new_abs($request->{input}, $request->{base}) };
    return defined $target ? { ok => \1, output => "$target" } : { ok => \0, error => "$@" };
}

my $json = Cpanel::JSON::XS->new->utf8;
$| = 1;
print $json->encode({
    protocol => 1,
    name     => "perl",
    version  => "$URI::VERSION",
    ops      => [ "parse", "resolve" ],
    rules    => ["uri-reference"],
    loses    => [qw(userinfo host port scheme:case host:brackets host:decoding)],
}), "\n";
while (my $line = <STDIN>) {
    print $json->encode(answer($json->decode($line))), "\n";
}
