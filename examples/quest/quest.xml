<scene name="Quest" background="#88bbee">
  <lock slot="1" colors="#000000 #ffcc00"/>
  <world piece-size="2048" hex-cells="16" player="Party.Hero">
    <script file="quest.script"/>
    <data name="Tour" file="tour.txt"/>

    <!-- What is not streamed is always there. Its lights serve the pieces too. -->
    <arena name="Party">
      <light name="Sun" position="-90000 -120000 -50000" intensity="170"/>
      <light name="Daylight" intensity="-100"/>
      <alien name="Hero" script="Hero" position="500 0 1024" rotation="0 90 0">
        <sector name="Body" mesh="hero.obj" solid="false"/>
        <camera name="Eye" position="0 -210 -380" target="0 -100 100"/>
      </alien>
    </arena>

    <arena name="Village" streamed="true" init-bounds="1024 0 1024 2500" kill-bounds="1024 0 1024 2800">
      <terrain colors="#55aa33"/>
      <sector name="Shop" mesh="hut.obj" position="1150 0 1400" rotation="0 20 0"/>
      <sector name="Well" mesh="rock.obj" position="1300 0 700"/>
      <sector name="Oak" mesh="tree.obj" position="1500 0 1024"/>
      <alien name="Trader" position="950 0 1180"><sector name="Body" mesh="villager.obj"/></alien>
      <trigger name="Stall" script="Stall" position="900 0 1100" size="130 200 130"/>
      <alien name="Carrier" script="Villager" with="there = Village.Oak, back = Village.Trader" position="1100 0 800">
        <sector name="Body" mesh="villager.obj" solid="false"/>
      </alien>
    </arena>

    <arena name="Camp" streamed="true" position="4096 0 0" init-bounds="1024 0 1024 2500" kill-bounds="1024 0 1024 2800">
      <terrain colors="#99aa44"/>
      <sector name="Hut" mesh="hut.obj" position="1400 0 1024"/>
      <sector name="Boulder" mesh="rock.obj" position="650 0 1250"/>
      <trigger name="Door" script="Door" position="1250 0 1024" size="60 200 130"/>
      <alien name="Chief" script="Chief"/>
      <alien name="Left" script="Bandit" position="830 0 1350"><sector name="Body" mesh="bandit.obj"/></alien>
      <instance name="Right" of="Camp.Left" position="800 0 800"/>
    </arena>

    <arena name="Cellar" streamed="true" interior="1" position="4096 6000 0" init-bounds="1024 0 1024 1500">
      <sector name="Room">
        <nebula>
          <point name="a" position="300 0 700"/><point name="b" position="1700 0 700"/>
          <point name="c" position="1700 0 1350"/><point name="d" position="300 0 1350"/>
          <point name="e" position="300 -400 700"/><point name="f" position="1700 -400 700"/>
          <point name="g" position="1700 -400 1350"/><point name="h" position="300 -400 1350"/>
        </nebula>
        <shell color="#999999">
          <face points="a b c d" color="#cc3322"/><face points="h g f e"/>
          <face points="e f b a"/><face points="f g c b"/><face points="g h d c"/><face points="h e a d"/>
        </shell>
      </sector>
      <trigger name="Hoard" script="Hoard" position="1400 0 1024" size="150 200 300"/>
      <alien name="Crown" position="1400 -60 1100">
        <sector name="Jewel" mesh="villager.obj" scale="60"/>
        <action play="true"><move><set turn-speed="3"/></move></action>
      </alien>
    </arena>
  </world>
</scene>
