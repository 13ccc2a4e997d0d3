<arena name="Room">
  <alien name="a" position="1 2"/>
  <alien name="b" position="0 0 1.5" rotation="0 ninety 0"/>
  <light color="$fa0" intensity="40000"/>
  <camera position="0 0 0" rotation="0 0 0" target="1 0 0"/>
  <sector name="c">
    <nebula>
      <point name="near" position="0 0 32768"/>
      <point name="near" position="0 0 0"/>
      <point name="far" position="0 0 9"/>
    </nebula>
    <shell>
      <face points="near far"/>
      <face points="near far farr"/>
    </shell>
  </sector>
</arena>
