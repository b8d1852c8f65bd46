# Whether a child, partner or friend will do well in a match, audition or competition. The asker may or may not be there to watch.
"yes": "{{ person.nom | capitalize }} looks set to do well on the day."
almost: "{{ person.nom | capitalize }} should put up a fine performance, though it may be close."
not-yet: "{{ person.its | capitalize }} big moment may come a little later than this one."
"no": "The cards see stiff competition for {{ person.obj }}, and promise no prize this time."
dated: "{{ person.nom | capitalize }} may have a success to celebrate {{ time }}."
early: "A first sign of {{ person.its }} form may show {{ time }}."
undated: "The cards can put no date on a win for {{ person.obj }}."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, strain]
      "yes": "The cards think {{ person.nom }} will do well, and give you something to be proud of."
      lead: "The day looks like a happy one for {{ person.obj }}, and a nervous one mainly for you."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for enjoying the thing itself. Judges and selectors warm to that, and it carries anybody past a slip or two."
      against: "Against that was {{ card.nom }}, the jitters beforehand. It {{ deed }}, so they should go once things begin. It is usually harder to be the one who can only wait and hope."
      close: "If {{ person.nom }} can have fun, the rest should follow. Keep the send-off cheerful, and leave out the last-minute tips. Afterwards, show how pleased you are before you say anything about the result."
  failed:
    - helps: [support, warmth]
      hinders: [others, ideal]
      almost: "{{ person.nom | capital }} should do well, though perhaps without coming out on top."
      not-yet: "{{ person.its | capital }} big moment may come next time."
      "no": "The result may not go {{ person.its }} way this time."
      lead: "The day may not go quite to plan for {{ person.obj }}, but it can still be a good one."
      for: "{{ person.nom | capital }} has {{ card.nom }} for help, and it {{ deed }}. It stands for you. Having somebody who is delighted with you anyway is worth a great deal on a day like that."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the luck of the day. Others will be trying just as hard, and a small thing can tip it."
      close: "You cannot arrange the result, but you can make sure it is a day worth remembering. Plan a treat for afterwards that does not depend on how it goes. Find one particular thing to praise."
details:
  part:
    names:
      the lead: "the lead"
      the part: "the part|role"
      a recall: "recall, callback"
      a part: "get a part|role"
      the solo: "solo"
      a callback: "callback, call back"
      a speaking part: "speaking part|role"
      the role: "get the role"
      a rosette: "rosette"
      a medal: "medal"
      a trophy: "trophy"
      the black belt: "black belt"
      a ribbon: "ribbon"
      a prize: "a prize"
      a place on the podium: "podium"
      a personal best: "personal best, a pb"
      a badge: "badge"
    "yes": "{{ person.nom | capitalize }} looks set to get {{ it }}."
    almost: "{{ person.nom | capitalize }} is in the running for {{ it }}, and it will be close."
    not-yet: "{{ person.nom | capitalize }} may have to wait for another audition."
    "no": "The cards do not promise {{ person.obj }} {{ it }} this time."
    note: "Casting turns on height, voice and who else came, so it is never simply a mark for talent."
    counsel: "Offer to hear the audition piece once, and plan a treat that does not depend on getting {{ it }}."
    avoid: [failed.means]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "There is a good chance that {{ person.nom }} will get {{ it }}."
          lead: "The casting should go well for {{ person.obj }}, with a real chance of {{ it }}."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for enjoyment that shows. Whoever is choosing sits through a lot of careful, frightened performances, and looks up when somebody seems glad to be there."
          against: "Against was {{ card.nom }}: all the other hopefuls, who always sound alarmingly good through a door. But it {{ deed }}, and they should matter less than you fear."
          close: "The best chance of {{ it }} lies in {{ person.its }} having fun, and you can help with that. Go easy on the advice, bring a snack, and make your first question “Did you enjoy it?”"
      failed:
        - helps: [warmth, support]
          hinders: [others, ideal]
          almost: "It will be close for {{ person.obj }}, and if it is not {{ it }} it may be the next best thing."
          not-yet: "The turn for {{ person.obj }} to get {{ it }} may come at a later audition."
          "no": "This time {{ it }} may not go to {{ person.obj }}, and that is no verdict on talent."
          lead: "Whether {{ person.nom }} gets {{ it }} depends a good deal on who else turns up."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It takes courage to stand up and want something in public, and it is easier with you in the background."
          against: "Against is {{ card.nom }}, which {{ deed }}: the jigsaw of casting. It turns on height, voice and who looks right beside whom. Somebody can do everything well and still not be the piece that was missing."
          close: "You cannot win {{ it }} for {{ person.obj }}, but you can make the trying feel worthwhile. Plan a treat for having had a go, and give it before the list goes up."
  picked:
    signs:
      - "get picked|selected, make varsity, make the ... team|squad, trials, tryout~, scouts, academy"
      - "be picked|selected|chosen, called up, get|be scouted, make the cut, make the team|squad|side|roster, get|be drafted, starting lineup|eleven|xi, try out~, get chosen, make jv, first team, county squad"
    "yes": "{{ person.nom | capitalize }} looks set to be picked."
    almost: "{{ person.nom | capitalize }} is in the running for a place, and it will be close."
    not-yet: "{{ person.its | capitalize }} turn to be picked may come a little later."
    "no": "The cards do not promise {{ person.obj }} a place this time."
    note: "Selectors see one day, and plenty of good players were passed over at the first look."
    counsel: "Before the team is announced, tell {{ they.obj }} one thing that you love about the way {{ they.nom }} can play."
    failed:
      others:
        with: warmth
        why: "There are only so many places, and the coaches have particular gaps to fill."
        for: "You would be just as glad to watch {{ they.obj }} play in any team, and that is worth {{ they.its }} knowing."
        against: "Other players want the same shirt. The choice can come down to size or position, which no amount of effort changes."
        close: "So put your pride on record before the list goes up. Say that you love watching {{ they.obj }} play, and add no advice."
      strain:
        with: steadiness
        why: "It is hard to play naturally in front of someone with a clipboard."
        for: "You can make a selection day feel like any other practice, with the usual breakfast and the usual jokes."
        against: "Nerves make players careful. Afraid of one mistake, {{ they.nom }} may hold back the very things that a coach would notice."
        close: "Your calm can help {{ they.obj }} to play freely. On the way there, talk about anything except making the team."
      delay:
        with: support
        why: "Players come on at different speeds, and teams are picked afresh every season."
        for: "{{ they.nom | capitalize }} will have you behind {{ they.obj }} for longer than any one selection lasts."
        against: "The place may take more than one try. A season is a long time to wait, especially if friends are picked first."
        close: "So help {{ they.obj }} to keep playing either way. If the name is not on the list, suggest asking the coach for one thing to practise."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} has a good chance of being picked."
          for: "The good sign is {{ card.nom }}, which {{ deed }}. It stands for attitude. Those who do the choosing look at who listens, who encourages the others, and what somebody does straight after a mistake."
          against: "In the way was {{ card.nom }}, the nerves of being watched and compared, which may be worse in you than in anybody. It {{ deed }}, so they should not spoil things. The other families think that yours looks formidable too."
          close: "{{ person.nom | capital }} stands the best chance of a place by doing the usual things in the usual way. Keep your advice to “Enjoy it”, and plan a favourite meal that does not depend on the result."
      failed:
        - helps: [support, steadiness]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} could be picked, but it looks like coming down to the last few places."
          not-yet: "{{ person.nom | capital }} may need another year before being picked, as many do."
          "no": "{{ person.nom | capital }} may not be picked this time, and that would be no verdict on the future."
          for: "{{ card.nom }}, which {{ deed }}, is on {{ person.its }} side. It stands for you, and for a home where nobody has to be selected in order to be thought wonderful."
          against: "Against that is {{ card.nom }}, which {{ deed }}. It is the shortage of places. Those choosing see very little of each child, and often favour whoever happened to grow, or grow up, first."
          close: "You cannot get {{ person.obj }} picked, but you can make either answer all right to come home with. Say before the news that you are proud of the effort, and find out when the next chance comes."
  marathon:
    signs: ["marathon, triathlon, ironman"]
    "yes": "The cards see {{ person.obj }} crossing the finishing line."
    almost: "{{ person.nom | capitalize }} should get round, though the last miles will be hard."
    not-yet: "{{ person.its | capitalize }} best race may be a later one."
    "no": "The cards see a hard race for {{ person.obj }}, and promise no particular time."
    note: "A familiar face is worth most about three quarters of the way round."
    counsel: "Agree where you will cheer from, and have something warm and dry waiting at the finish."
  event:
    names:
      the audition: "audition*"
      the final: "final, finals"
      the tournament: "tournament"
      the match: "match"
      the festival: "festival"
      the competition: "competition, regionals, meet, feis"
      the stand-up set: "standup, stand up"
      the nativity: "nativity go"
      the swimming gala: "gala"
      the swim meet: "swim meet"
      the track meet: "track meet"
      the pinewood derby: "pinewood derby"
      the show: "at|in the show, dog|horse|county show"
      the talent show: "talent show"
      the recital: "recital"
      the concert: "concert"
      the school play: "play go"
      the race: "race"
      the marathon: "marathon"
      the game: "his|her|the|big game"
      the semi-final: "semi final, semifinal, semis"
      the championship: "championship~"
      the playoffs: "playoffs"
      the regionals: "regionals"
      the nationals: "nationals"
      the spelling bee: "spelling bee"
      the science fair: "science fair"
      the debate: "debate"
      the grading: "grading"
      the gymkhana: "gymkhana"
      the regatta: "regatta"
      the pageant: "pageant"
      the contest: "contest"
      the quiz: "quiz"
      the triathlon: "triathlon"
      the cross-country: "cross country"
      the eisteddfod: "eisteddfod"
      the feis: "feis"
      the olympiad: "olympiad"
      the bout: "bout, his|her fight"
      the sports day: "sports day"
      the waggiest tail class: "waggiest tail"
    "yes": "{{ person.nom | capitalize }} looks set to do well in {{ it }}."
    almost: "{{ person.nom | capitalize }} should put up a fine performance in {{ it }}, with a nervous moment or two."
    not-yet: "{{ person.its | capitalize }} big moment may come a little later than {{ it }}."
    "no": "The cards see a stiff test for {{ person.obj }} in {{ it }}, and make no promises."
    counsel: "Ask what {{ they.nom }} would like from you before {{ it }}, and have a favourite meal planned for afterwards."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} looks set to do well in {{ it }}, and to give you plenty to cheer."
          lead: "Expect a nervous start from {{ person.obj }} in {{ it }}, and then something to be proud of."
          for: "For {{ person.obj }} there is {{ card.nom }}, which {{ deed }}. It stands for all the practice, which takes over at the moment when the mind goes blank."
          against: "In the way was {{ card.nom }}, the nerves beforehand. But it {{ deed }}, and they should go as soon as things begin. You will probably have the worse time of it, having nothing to do with your hands."
          close: "The work has been done, and all that is needed from you is a calm face. Before {{ it }}, skip the last-minute advice and tell {{ person.obj }}, “I can't wait to hear all about it.”"
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, strain]
          almost: "{{ person.nom | capital }} should do well in {{ it }}, though perhaps not quite as well as hoped."
          not-yet: "This may be more of a learning day for {{ person.obj }}, with better ones to come after {{ it }}."
          "no": "{{ person.nom | capital }} may find {{ it }} tough, and a good effort may not get the result."
          lead: "Expect {{ it }} to be a stiff test for {{ person.obj }}, with good moments whatever the result."
          for: "{{ card.nom }}, which {{ deed }}, is on {{ person.its }} side. It stands for the nerve it takes to have a go, and for having someone like you who minds how it turns out."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: everybody else on the day. Nobody can practise for how good the others will be, or for the mood of the people watching."
          close: "You cannot change how {{ it }} goes, but you can make the hour afterwards a good one. Have something nice to eat lined up, praise one particular thing, and leave any analysis until you are asked."
  team:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.its | capital }}{% else %}Their{% endif %} team looks like getting the result, and you may be hoarse by the end."
          lead: "Expect it to be close for {% if known %}{{ person.its }}{% else %}their{% endif %} team, and settled by everybody doing their bit."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. It stands for a side that plays for each other. At this level, the team that keeps running and covers for its mistakes beats the one with a star."
          against: "Against them was {{ card.nom }}, an attack of nerves. There is likely to be a spell when nothing goes right and you have to study the ground. But it {{ deed }}, so they should come through that."
          close: "Sticking together should get the team past its wobble, and no one player has to do it all. Cheer for the whole side, leave the instructions to the coach, and have something good to eat ready afterwards."
      failed:
        - helps: [support, warmth]
          hinders: [others, strain]
          almost: "{% if known %}{{ person.its | capital }}{% else %}Their{% endif %} team could well do it, but only just, and not comfortably for you."
          not-yet: "{% if known %}{{ person.its | capital }}{% else %}Their{% endif %} team may need another season together before the big result comes."
          "no": "The result may go against {% if known %}{{ person.its }}{% else %}their{% endif %} team this time, however well your own player does."
          lead: "How {% if known %}{{ person.its }}{% else %}their{% endif %} team gets on depends on a lot of people besides the one you care about."
          for: "On their side is {{ card.nom }}, which {{ deed }}. It stands for you, minding. A player remembers who cared long after forgetting the score."
          against: "Against them is {{ card.nom }}, which {{ deed }}: the opposition, who have families hoping just as hard. One person can play the game of their life and still lose, and then go home convinced that it was their fault."
          close: "You cannot win it for the team, but you can make any result easier to bring home. Pick out one thing that {% if known %}{{ person.nom }} does{% else %}your player does{% endif %} well, and mention that before the score."
out:
  steadiness:
    with: strain
    why: "All those hours of practice will count in {{ person.its }} favour."
    for: "{{ they.nom | capitalize }} kept at the same things until they became second nature, and that is what holds up under pressure."
    against: "The nerves are turning into something more like excitement, which will sharpen {{ they.obj }} without getting in the way."
    close: "So all that you need add is your confidence in {{ they.obj }}. If there is any talk of butterflies, say that they are a sign of being ready."
  warmth:
    with: ideal
    why: "Enjoying it is what brings out {{ person.its }} best performance."
    for: "{{ they.nom | capitalize }} took this up out of real affection, and it shows. People watching respond to that before they notice technique."
    against: "The need to be perfect is loosening its grip, and the enjoyment is coming back into view."
    close: "Keep {{ they.its }} mind on the enjoyment, and the standard will look after itself. Plan a small treat for afterwards, and make it clear that it happens whatever the result."
  support:
    with: others
    why: "It makes a real difference to {{ person.obj }} to have a loyal supporter."
    for: "{{ they.nom | capitalize }} can feel your backing whether or not you are in the room. It is easier to attempt something difficult with a welcome waiting afterwards."
    against: "The rivals are looming less large, and {{ they.its }} attention is returning to {{ they.its }} own performance."
    close: "So keep your attention there too, and leave the others undiscussed. Ask how {{ they.nom }} would like to be cheered on, loudly or quietly, and do exactly that."
failed:
  strain:
    with: steadiness
    why: "Nerves are likely to trouble {{ person.obj }} more than any rival."
    for: "You can be steady when it counts, and {{ they.nom }} will look to you to learn how serious all this is."
    against: "Tension makes things hard that were easy in practice. If you look anxious too, {{ they.nom }} will have your nerves to cope with as well."
    close: "So let {{ they.obj }} find you calm, even if it takes some acting. Keep the hours beforehand as ordinary as you can, with the usual food and the usual jokes."
  others:
    with: warmth
    why: "A lot depends on who else turns up to compete against {{ person.obj }}."
    for: "You love watching {{ they.obj }} do this, and you would enjoy it wherever {{ they.nom }} finished."
    against: "Other people may simply have a better day, however well {{ they.nom }} may do. If the result is all that gets discussed, a good performance is forgotten."
    close: "So let {{ they.obj }} see how much you enjoyed it, win or lose. Ask about the moment {{ they.nom }} liked best before you say anything about the result."
  ideal:
    with: openness
    why: "Trying to be faultless could make it harder for {{ person.obj }} to recover from a slip."
    for: "{{ they.nom | capitalize }} can be playful and quick to adjust, and you know how to bring that side out."
    against: "When the aim is perfection, one mistake feels like the end. {{ they.nom | capitalize }} may still be dwelling on it minutes later, when hardly anyone else had noticed."
    close: "So help {{ they.obj }} to laugh about mistakes beforehand. Swap stories of the best recoveries that you have seen, the sillier the better."
  doubt:
    with: clarity
    why: "The risk is that {{ person.nom }} loses confidence on seeing the other competitors."
    for: "You know exactly what {{ they.nom }} can do well, having seen it on ordinary days when nothing was at stake."
    against: "Self-doubt creeps in when everyone else looks brilliant warming up. It can make {{ they.obj }} too cautious to do {{ they.its }} best."
    close: "So remind {{ they.obj }} of exactly what you have seen. Name one thing that {{ they.nom }} can always do well, and say no more."
  haste:
    with: steadiness
    why: "The risk is that {{ person.nom }} will be too eager at the start."
    for: "{{ they.nom | capitalize }} built up a steady rhythm in practice, and you have the patience to trust it."
    against: "In a rush to impress, {{ they.nom }} may try to show everything in the first minute. Last-minute tips would only give {{ they.obj }} more to think about."
    close: "So help {{ they.obj }} to stay calm, and keep any tips for another week. Choose your parting words now, and make them as simple as “take your time”."
  means:
    with: support
    why: "A muddle over the arrangements could distract {{ person.obj }} from performing."
    for: "{{ they.nom | capitalize }} can count on you, and a good supporter is worth most in the dull hour before anything starts."
    against: "A practical snag, such as a missing item or a long wait with no lunch, can unsettle anyone. It would be a pity to spend {{ they.its }} concentration on that."
    close: "So offer to look after the practical side. Ask which chore {{ they.nom }} would most like to forget about, and take it over."
