<!-- Who is on Skarra, and all that they say. A conversation starts at its first line whose conditions hold, and every
     topic can be raised again, so that none can be missed. Leaving comes first, so that one press too many repeats no speech. -->
<game>
  <actor name="person" abstract="true" controller="stand" faction="neutral" solid="true" height="0.74" radius="0.2" speed="0.9"
         possessable="false"/>

  <!-- Tobit, the boatman. -->
  <speaker name="tobit" label="Tobit" portrait="sprites/face-tobit.png" color="#e8c070"/>
  <image name="tobit" file="sprites/tobit.png" cells="8,1"/>
  <actor name="tobit" like="person">
    <animation name="stand" sprite="tobit" directions="8"/>
    <light radius="4.5" color="#ffc078" brightness="1.1" flicker="0.1"/>
    <trigger on="use" prompt="talk to Tobit"><run lua="event.actor:face(event.player)"/><talk conversation="tobit"/></trigger>
  </actor>
  <conversation name="tobit" speaker="tobit">
    <line name="topics" text="Ask away. I'm paid by the tide.">
      <choice text="Keep the boat ready."/>
      <choice text="What sort of man is the keeper?" unless="met-elias" next="keeper"/>
      <choice text="I have found Elias." if="met-elias" next="found"/>
      <choice text="The log says that the bell was rung all night." when="has_noted('padlock')" next="bell"/>
      <choice text="There is something on this rock." when="has_noted('listener')" next="thing"/>
    </line>
    <line name="keeper"
          text="Elias Crane? Twenty-six years on Skarra, and never a wick untrimmed. Never a smile either, since the boy. If that lamp's out, he's dead or he's frightened.">
      <choice text="The boy?" next="boy"/>
      <choice text="I see." next="topics"/>
    </line>
    <line name="boy" text="Davy. He took the Wren out after lobsters, and the fog came down. The year of the big herring, or the one after. There's a cross to him on the west point." next="topics"/>
    <line name="bell" text="I was out in that fog myself. Down on the water, the lamp's no good to you. You ship your oars, you shut your eyes, and you listen for the bell. Then you row to it."/>
    <line text="I listened till morning, and I never heard it. But I'm deaf on the one side. So I told the inquiry." next="topics">
      <run lua="jot('no_bell')"/>
    </line>
    <line name="found" text="Frightened, then. Well, I can hear the Ardent's engines with my good ear, so don't stand here telling me." next="topics"/>
    <line name="thing" text="Stands still, does it, with its head on one side? I've sat like that myself. In a boat." next="topics"/>
  </conversation>

  <!-- Agnes, the keeper's wife. -->
  <speaker name="agnes" label="Agnes Crane" portrait="sprites/face-agnes.png" color="#e8a890"/>
  <image name="agnes" file="sprites/agnes.png" cells="8,1"/>
  <actor name="agnes" like="person">
    <animation name="stand" sprite="agnes" directions="8"/>
    <trigger on="use" prompt="talk to Agnes"><run lua="event.actor:face(event.player)"/><talk conversation="agnes"/></trigger>
  </actor>
  <conversation name="agnes" speaker="agnes">
    <line unless="met-agnes" text="You'll be from the Board. Wipe your feet." next="husband"><give what="met-agnes"/></line>
    <line name="topics" text="Well? I have bread to see to.">
      <choice text="Good night, Mrs Crane."/>
      <choice text="How do I open the gate?" unless="gate-open" when="not has_noted('padlock')" next="gate"/>
      <choice text="What year did you lose Davy?" unless="gate-open" when="has_noted('padlock')" next="year"/>
      <choice text="You have laid the table for three." unless="page" next="table"/>
      <choice text="I found this page in Davy's chest." if="page" unless="clapper" next="page"/>
      <choice text="Have you seen the thing on the rock?" unless="clapper" when="has_noted('padlock')" next="thing"/>
      <choice text="Your husband is alive." if="met-elias" next="alive"/>
      <choice text="Mrs Crane, it is Davy." if="clapper" next="davy"/>
    </line>
    <line name="husband" text="Three nights since, Elias came down that tower as grey as a gull, and said there was somebody on the rock. There's nobody on this rock."/>
    <line text="He took the tower key, and he went down to the sea cave, by the gate on the east side. I heard him lock it behind him." next="topics">
      <run lua="jot('elias')"/>
    </line>
    <line name="gate" text="Numbers are his business. He writes everything down, whether it happened or not. His office is across the hall." next="topics"/>
    <line name="table" text="It's no trouble, one more plate. Davy was always late in."/>
    <line text="You may look at his room. It's up the stairs. Put things back." next="topics"/>
    <line name="year" text="We don't say that year in this house." next="topics"/>
    <line name="page" text="I took it out of the grate, the morning he wrote it."/>
    <line text="All these years I've been waiting for him to tell me. Show it to him. And say that his supper is getting cold." next="topics">
      <run lua="jot('agnes_knows')"/>
    </line>
    <line name="thing" text="I've heard it. It came up the path whenever the clock struck, and stopped at the step."/>
    <line text="Elias thinks it has come to drag him under. But I've lain awake and listened, and I'll tell you what I haven't told him."/>
    <line text="It wipes its feet." next="topics"/>
    <line name="alive" text="I never doubted it. He hasn't the imagination for anything else." next="topics"/>
    <line name="davy" text="Do you think I don't know my own son's step?"/>
    <line text="I'd have opened the door. But it isn't me he's listening for."/>
    <line text="There are sixty on that steamer, and each of them has somebody laying a plate. If you light the lamp I'll not blame you. Only don't ask me to watch." next="topics"/>
  </conversation>

  <!-- Elias, the keeper. -->
  <speaker name="elias" label="Elias Crane" portrait="sprites/face-elias.png" color="#a0b8e0"/>
  <image name="elias" file="sprites/elias.png" cells="8,5"/>
  <image name="elias-sitting" file="sprites/elias-sitting.png" cells="8,1"/>
  <actor name="elias" like="person">
    <animation name="stand" sprite="elias:32-39" directions="8"/>
    <animation name="walk" sprite="elias:0-31" directions="8" stride="0.16"/>
  </actor>
  <actor name="elias-sitting" like="person" height="0.45">
    <animation name="stand" sprite="elias-sitting" directions="8"/>
    <trigger on="use" prompt="talk to Elias"><talk conversation="elias"/></trigger>
  </actor>
  <conversation name="elias" speaker="elias">
    <line unless="met-elias" text="Softly. Softly! It won't try the ladder, but it can wait."><give what="met-elias"/></line>
    <line unless="tower-key" text="The Board, is it? And the Ardent due. Here, then, take the key. I can't go up there again."><give what="tower-key"/></line>
    <line when="not has_noted('stones')" text="Raise the air in the watch room, and light the lamp. That thing is made of fog, and the great lamp will burn it off for good."/>
    <line when="not has_noted('stones')" text="The valves go in an order. I never could keep it in my head, so the boy laid it out on the lawn in white stones, where I'd see it from the gallery.">
      <run lua="jot('stones')"/>
    </line>
    <line text="The door at the end of this ledge comes out near the cross. Go quietly." next="topics"/>
    <line name="topics" text="What else?">
      <choice text="I must go up."/>
      <choice text="What does it want?" unless="clapper" next="wants"/>
      <choice text="Tobit never heard the bell that night." unless="clapper" when="has_noted('no_bell')" next="denial"/>
      <choice text="(Show him the burnt page.)" if="page" unless="clapper" next="confession"/>
      <choice text="Lamp or bell?" if="clapper" next="choice"/>
    </line>
    <line name="wants" text="Me. It's a judgment.">
      <choice text="For what?" next="denial"/>
    </line>
    <line name="denial" text="Nothing. Nothing happened. The bell was rung; it's in the log. Show me the page that says otherwise." next="topics">
      <run lua="jot('proof')"/>
    </line>
    <line name="confession" text="I burnt that."/>
    <line text="I'd been up three nights with a bad burner. I sat down for one minute. And he was out there in the white, with his oars shipped and his eyes shut, trusting me."/>
    <line text="Now the sea has sent its bailiff, and I haven't the courage to answer the door." next="ask"/>
    <line name="ask" text="What am I to do?">
      <choice text="Has it ever hurt you?" next="hate"/>
      <choice text="It isn't hunting you. It is listening for the bell." next="understands"/>
      <choice text="Agnes saved it. She says your supper is getting cold." when="has_noted('agnes_knows')" next="known"/>
    </line>
    <line name="hate" text="It had me by the face, the first night. It went over me like a blind man, and it said something. One syllable. I ran." next="ask"/>
    <line name="known" text="She knew? All this time? And she cut my bread every day." next="ask"/>
    <line name="understands" text="Whenever that buoy rings, it goes and stands there. With its head on one side, the way he used to..."/>
    <line text="Oh, God. He's still trying to get home."/>
    <line text="I took the clapper off, the week after. I couldn't bear the sound. Here." next="choice"><give what="clapper"/></line>
    <line name="choice" text="It's one or the other. He'll need the bell to come home by, and to go out by after, and that's the rest of the night. If the lamp once touches him, he'll never come at all."/>
    <line text="But the Ardent will never hear a bell over her engines. Without the lamp, she'll very likely strike."/>
    <line text="I've no right to ask. But if you ring it, I'll come up." next="topics"><run lua="jot('choice')"/></line>
  </conversation>

  <!-- The listener, whom listener.lua steers, and who it was. -->
  <image name="listener" file="sprites/listener.png" cells="8,6"/>
  <actor name="listener" controller="lua:hunt" height="1" glows="true" body-height="0.7" radius="0.4" speed="1.7" opens-doors="false" possessable="false">
    <ai sight="0" hearing="30"/>
    <animation name="stand" sprite="listener:32-39" directions="8"/>
    <animation name="walk" sprite="listener:0-31" directions="8" stride="0.24"/>
    <animation name="attack" sprite="listener:40-47" directions="8" frame-time="2"/>
    <sounds step="sounds/step-listener.ogg"/>
    <loop sound="sounds/breath.ogg" radius="9"/>
    <light radius="3" color="#50e0a0" brightness="0.45"/>
    <trigger on="start"><run lua="map.listener = event.actor"/></trigger>
    <trigger on="hear"><run lua="hear(event.actor, event.other)"/></trigger>
    <trigger on="touch" when="is_dangerous()"><run lua="catch(event.actor, event.player)"/></trigger>
  </actor>
  <actor name="hurrying-listener" like="listener" speed="3.4"/>
  <speaker name="davy" label="Davy" portrait="sprites/face-davy.png" color="#90e8c0"/>
  <image name="davy" file="sprites/davy.png" cells="8,5"/>
  <actor name="davy" like="person" glows="true">
    <animation name="stand" sprite="davy:32-39" directions="8"/>
    <animation name="walk" sprite="davy:0-31" directions="8" stride="0.16"/>
    <light radius="3" color="#90e8c0" brightness="0.6"/>
  </actor>
  <!-- An unseen place that a script finds by its spawn's name. -->
  <actor name="mark"/>
</game>
