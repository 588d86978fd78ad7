<uri><sri><scheme>http</scheme><authority><user-info>ann:p@w</user-info><host><domain>bücher.example</domain></host><port>8080</port></authority><path>/a<literal>/</literal>b/c d</path><query>q=é</query><fragment>top</fragment></sri></uri>
<uri><sri><authority><user-info></user-info><host><ip-address>192.0.2.1</ip-address></host><port></port></authority><path></path></sri></uri>
<uri><sri><scheme>x</scheme><authority><host><ip-address>2001:db8::1</ip-address></host><port>080</port></authority><path>/<octets>E900</octets>e<octets>CC81</octets></path><query></query><fragment></fragment></sri></uri>
<uri><sri><scheme>x</scheme><authority><host><ip-address>v7.a:b</ip-address></host><port>65536</port></authority><path></path></sri></uri>
<uri><sri><scheme>file</scheme><authority><host><domain></domain></host></authority><path>/ a<literal> </literal></path></sri></uri>
<uri><sri><scheme>x</scheme><authority><host><domain>a<literal>/</literal>b</domain></host></authority><path>/100%</path></sri></uri>
<uri><sri><scheme>http</scheme><authority><host><domain>example.com</domain></host></authority><path>/test</path><query><sri><scheme>http</scheme><authority><host><domain>example.net</domain></host></authority></sri></query></sri></uri>
<uri><sri><scheme>x</scheme><query>a=<literal><sri><scheme>https</scheme><authority><host><domain>h</domain></host></authority><query>b=1</query></sri></literal>&amp;c=<literal>&amp;</literal>&lt;"</query></sri></uri>
<uri><sri><scheme>mailto</scheme><path>josé@example.org</path></sri></uri>
<uri><sri><scheme>x</scheme><path>/.//a</path></sri></uri>
<uri><sri><path>./a:b</path></sri></uri>
<uri><sri><fragment>f</fragment></sri></uri>
<uri><sri><scheme>mailto</scheme><path>ann@<domain>bücher.example</domain></path></sri></uri>
<uri><sri></sri></uri>
