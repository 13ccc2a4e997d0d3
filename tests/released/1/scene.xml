<scene name="All">
  <type name="Door"><field name="key" type="u16" default="1"/><field name="label" type="string" default="a]b&#10;"/>
    <field name="tune" type="file" chip="true" default=""/><friend name="opens" type="sector"/></type>
  <property name="weight" type="fixed"/>
  <world piece-size="1024" hex-cells="8">
    <script file="thing.script"/>
    <texture name="Font" image="font.iff" width="16" height="8" frame="8 8" glyphs="AB" layout="interleaved" mask="true"/>
    <data name="Tune" file="thing.script" chip="true"/>
    <arena name="Room" streamed="true" init-bounds="0 0 0 9000">
      <terrain cells="2" heights="0 0 0 0 90 0 0 0 0" colors="#224488 40 #448833"/>
      <light name="Sun" position="0 -900 0"/>
      <alien name="B" script="Thing" position="300 0 400" rotation="10 20 30">
        <action name="Run" play="true" loop="true">
          <move duration="9"><set axis="1 2 3" turn-speed="0.7" position="1 2 3"/><add speed="0 0.1 0" acceleration="1 0 0"/></move>
          <move><key tick="0" rotation="0 0 0"/><key tick="9" rotation="0 180 0" position="5 0 0"/></move>
        </action>
      </alien>
      <alien name="Seed" script="Thing" prototype="true"/>
      <trigger name="Mat" size="9 9 9"/>
      <Door name="Gate" opens="Room.Tent" tune="thing.script" position="0 0 0"/>
      <sector name="Tent" weight="0.1" position="200 0 200" bounds="0 0 0 500">
        <nebula><point position="0 0 0" color="#123456" flags="1"/><point position="90 0 0"/><point position="0 -90 0"/><point position="0 0 90"/></nebula>
        <wire><edge points="0 1" flags="2"/></wire>
        <shell color="#cc4422"><face points="0 2 1" texture="Font" texels="0 0 7 0 0 7"/><face points="0 1 3" two-sided="true"/><face points="0 3 2" flags="4"/></shell>
      </sector>
      <instance name="Camp" of="Room.Tent" rotation="0 90 0" position="230 0 210"/>
    </arena>
    <arena name="Level" own-palette="true" position="0 5000 0"><instance name="Tent" of="Room.Tent" solid="false"/></arena>
  </world>
</scene>
