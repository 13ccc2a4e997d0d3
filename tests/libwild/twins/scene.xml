<scene name="Demo" palette="lost.pal">
  <type name="Door">
    <field name="key" type="u16" default="0"/>
    <friend name="opens" type="sector"/>
  </type>
  <camera position="0 -100 -400" target="0 0 0"/>
  <arena name="Room">
    <Door name="Gate" key="3" opens="Room.Ship.Hull"/>
    <light name="Lamp" color="#4499ff" intensity="200" spot="Room.Ship.Hull.b"/>
    <alien name="Ship" position="0 0 60" rotation="0 90 0">
      <sector name="Hull" two-sided="true">
        <nebula>
          <point name="a" position="0 0 90"/>
          <point name="b" position="80 0 0"/>
          <point name="c" position="-80 0 0"/>
        </nebula>
        <shell><face points="a c b" texture="Room.Paint" texels="0 0 63 0 0 63"/></shell>
      </sector>
    </alien>
    <instance name="Wingman" of="Room.Ship" position="300 0 60"/>
    <texture name="Paint" image="lost.chu24" width="64" height="64"/>
  </arena>
</scene>
