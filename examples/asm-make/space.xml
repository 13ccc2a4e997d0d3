<arena name="Space">
  <type name="Wave">
    <field name="title" type="string"/>
    <friend name="next" type="Wave"/>
  </type>
  <Wave name="First" title="Scouts" next="Space.Last"/>
  <link name="Last" href="boss.xml"/>
</arena>
