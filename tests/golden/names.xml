<scene>
  <type name="Door">
    <field name="key" type="u61"/>
    <friend name="opens" type="sector"/>
  </type>
  <type name="Light"/>
  <arena name="Room">
    <alien name="Ship"><sector name="Hull"/></alien>
    <alien name="Ship"/>
    <alien name="Mk.2"/>
    <Door name="a" key="1" opens="Room.Shop.Hull"/>
    <Door name="b" key="1" opens="Ship.Hull"/>
    <Door name="c" opens="Room.Ship"/>
    <instance name="d" of="Room.d"/>
    <alien name="e" parent="Room.f"/>
    <alien name="f" parent="Room.e"/>
  </arena>
</scene>
