<arena name="Hall">
  <link href="types.xml"/>
  <Door name="Trapdoor" label="A trapdoor" key="3" leads-to="Cellar.Stairs"/>
  <sector name="Floor">
    <nebula>
      <point position="-200 0 -200"/>
      <point position="200 0 -200"/>
      <point position="0 0 200"/>
    </nebula>
    <shell><face points="0 1 2" color="#996633"/></shell>
  </sector>
</arena>
