<?xml version="1.0"?>
<!DOCTYPE a [<!ENTITY b "&#x41;&amp;"><!ENTITY c '&b;&b;'>]>
<!-- note --><a x=" 3.0 " y='1e2' visible="0">&c;<b><![CDATA[<raw>]]>&#233;</b><c/></a>
