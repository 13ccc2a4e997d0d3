<scene>
  <arena name="Far" streamed="true">
    <alien name="Cart"/>
    <alien name="Load" parent="Far.Cart"/>
    <action><move target="Near.Hat"><set speed="9 0 0"/></move></action>
  </arena>
  <arena name="Near">
    <alien name="Mould" prototype="true">
      <sector name="Arm" parent="Near.Rider"/>
    </alien>
    <alien name="Rider" parent="Far.Cart"/>
    <alien name="Hat" parent="Near.Mould"/>
    <action><move target="Near.Mould.Arm"><set speed="9 0 0"/></move></action>
  </arena>
</scene>
