#!/usr/bin/env escript
-mode(compile).

-spec main([string()]) -> ok.
main(_) ->
    ok = io:setopts([binary, {encoding, latin1}]),
    {ok, Version} = application:get_key(stdlib, vsn),
    print(#{protocol => 1, name => erlang, version => list_to_binary(Version),
            ops => [parse, resolve], rules => ['uri-reference'],
            loses => ['host:brackets', 'port:spelling']}),
    serve(file:read_line(standard_io)).

-spec serve(eof | {ok, binary()}) -> ok.
serve(eof) -> ok;
serve({ok, Line}) ->
    print(answer(jiffy:decode(Line, [return_maps]))),
    serve(file:read_line(standard_io)).

-spec print(map()) -> ok.
print(Object) -> ok = file:write(standard_io, [jiffy:encode(Object), $\n]).

-spec answer(map()) -> map().
answer(#{<<"op">> := <<"parse">>, <<"input">> := Input}) ->
    reply(uri_string:parse(Input));
answer(#{<<"op">> := <<"resolve">>, <<"input">> := Input, <<"base">> := Base}) ->
    reply(uri_string:resolve(Input, Base));
answer(_) ->
    #{ok => false, error => <<"uri_string takes only UTF-8">>}.

-spec reply(uri_string:error() | uri_string:uri_map() | binary()) -> map().
reply({error, Reason, _}) -> #{ok => false, error => Reason};
reply(Parts = #{port := undefined}) -> reply(Parts#{port := <<>>});
reply(Parts = #{port := Port}) when is_integer(Port) ->
    reply(Parts#{port := integer_to_binary(Port)});
reply(Parts = #{}) -> Parts#{ok => true};
reply(Target) -> #{ok => true, output => Target}.
