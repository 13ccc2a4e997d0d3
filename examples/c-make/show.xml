<scene background="#224466">
  <type name="Exhibit"><field name="speed" type="s16"/></type>
  <camera position="0 -220 -520" target="0 -100 0"/>
  <arena name="Hall">
    <Exhibit name="Stand" speed="12" position="0 0 0">
      <sector name="Model" mesh="gem.obj"/>
    </Exhibit>
  </arena>
</scene>
