<type name="Door">
  <field name="label" type="string"/>
  <field name="key" type="u8" default="0"/>
  <friend name="leads-to" type="Door"/>
</type>
