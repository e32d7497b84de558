<!-- The editor's shelf of ready things. The editor copies a definition into a game together with all that it refers
     to, so each must be whole by itself. This game has no title, which keeps it out of the launcher. -->
<game>
  <include file="tiles.xml"/>
  <include file="monsters.xml"/>
  <include file="items.xml"/>
  <include file="scenery.xml"/>
  <include file="sounds.xml"/>

  <!-- A sky is a panorama, with the horizon at its lower edge. -->
  <image name="sky-day" file="skies/day.png"/>
  <image name="sky-dusk" file="skies/dusk.png"/>
  <image name="sky-night" file="skies/night.png"/>
  <image name="sky-fire" file="skies/fire.png"/>

  <actor name="hero" controller="player" sprite="sprites/hero.png" height="0.78" health="100" speed="2.6"
         run-speed="4.6" jump="0.45" crouch="0.45">
    <sounds pain="ouch"/>
  </actor>

  <!-- People stand still, and cannot be hurt. Their faction tells the editor that they are not props. -->
  <actor name="gardener" sprite="sprites/gardener.png" height="0.8" radius="0.18" solid="true" faction="neutral"/>
  <actor name="guard" sprite="sprites/guard.png" height="0.95" radius="0.18" solid="true" faction="neutral"/>
  <actor name="merchant" sprite="sprites/merchant.png" height="0.8" radius="0.2" solid="true" faction="neutral"/>
  <actor name="wizard" sprite="sprites/wizard.png" height="0.92" radius="0.18" solid="true" faction="neutral"/>

  <!-- These say what ambient light goes with each sky. Choosing a sky in the editor sets that too. -->
  <map name="day" image="maps/lawn.png" sky="sky-day" ambient="#d0ccd0"><spawn actor="hero" at="1.5,1.5"/></map>
  <map name="dusk" image="maps/lawn.png" sky="sky-dusk" ambient="#9890a8"><spawn actor="hero" at="1.5,1.5"/></map>
  <map name="night" image="maps/lawn.png" sky="sky-night" ambient="#586078"><spawn actor="hero" at="1.5,1.5"/></map>
  <map name="fire" image="maps/lawn.png" sky="sky-fire" ambient="#a07870"><spawn actor="hero" at="1.5,1.5"/></map>
</game>
