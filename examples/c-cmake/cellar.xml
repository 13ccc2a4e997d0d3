<arena name="Cellar" streamed="true" position="0 300 0">
  <link href="types.xml"/>
  <Door name="Stairs" label="The cellar stairs" leads-to="Hall.Trapdoor"/>
</arena>
