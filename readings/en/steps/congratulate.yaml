# Whether to wish someone a happy birthday or congratulate them, an ex included. How things stand between them is not known.
doing: "sending your good wishes"
"yes": "The cards are in favour of sending your good wishes."
almost: "Send your good wishes, but keep them short and simple."
not-yet: "Give it a few hours' thought before you send anything."
"no": "As things stand, the cards favour wishing them well in silence."
advice: "Send only what you would be content to have go unanswered."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, past]
      "yes": "The cards say send your good wishes, and keep them short and simple."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a kind thought. Most people are touched to be remembered on a day that matters to them."
      against: "Against you was {{ card.nom }}, the worry about how it will look coming from you. It {{ deed }}, so your message is likely to be taken just as you mean it."
      close: "A kind word is rarely as awkward as we fear. Write a line or two about their day, with no old business and no question at the end. Unless they have asked not to hear from you, send it and expect nothing back."
  failed:
    - helps: [warmth, clarity]
      hinders: [past, doubt]
      almost: "Send your good wishes, once you are sure that you would not mind getting no reply."
      not-yet: "Sleep on the message before you send it, since good wishes keep for a day."
      "no": "The cards would wish them well in private this time, and leave the message unsent."
      for: "{{ card.nom }}, which {{ deed }}, stands for your generosity. You noticed their big day, and part of you is simply glad for them."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a short greeting can carry a lot of other feelings. If it does, a bare “thanks” or no answer could sting for days."
      close: "You can wish someone well without having to tell them. Write the message somewhere it cannot be sent, and imagine that nothing comes back. If that thought hurts, be kind to yourself first. You do not owe anyone a greeting."
details:
  shut-out:
    signs: ["blocked me, asked|told me not to, asked for space, restraining, leave him|her alone"]
    warning: "Where someone has asked for distance, that comes before the cards, even on a special day."
    note: "Leaving the day in peace is a kindness too, though a hard one, so plan some company for yourself."
  unsafe:
    signs: ["abus*, violent, hit me, threaten*, scared|afraid of him|her"]
    warning: "You owe no greeting to someone who has hurt or frightened you."
    note: "Dates like this stir things up, and it may help to tell a friend that the day is on your mind."
  new-year:
    signs: ["new year~"]
    "yes": "The cards are in favour of sending your New Year wishes."
    almost: "Send a New Year greeting, but keep it short and simple."
    not-yet: "Let the New Year arrive before you send anything."
    "no": "As things stand, the cards favour letting the New Year pass without a message."
    note: "Everybody wishes everybody a happy New Year, so it risks very little, and the reply will tell you very little."
    counsel: "If you send it, choose the afternoon of New Year's Day, when it will not be lost among the midnight messages."
    avoid: [failed.others]
  no-contact:
    signs: ["no contact, nc"]
    note: "Even two words would end the quiet that you have been keeping, so ask whether it has done its work yet."
  ex-news:
    signs: ["ex|exs & engage*|married|wedding|baby"]
    note: "News like that from an ex can land oddly, and nobody will think it rude if you say nothing."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "Congratulate your ex, in a line or two, if you are on terms where a message is welcome."
          for: "For you is {{ card.nom }}, which {{ deed }}. You once knew this person's hopes at close range, and some part of you is simply pleased. That is a good thing to have left over."
          against: "Against you was {{ card.nom }}, the pang. Such news shows a life going on without you, and it can sting even when you would not have it back. But it {{ deed }}, and you can mean what you write."
          close: "You can be glad for your ex and a little wistful, and send only the glad part. Name the news, wish them well, and leave out both memories and questions."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "Congratulate your ex only if a bare “thanks” would leave you feeling fine."
          not-yet: "Let your ex's news settle for a few days before you decide about congratulations."
          "no": "You need not congratulate your ex, and nobody will think it rude if you say nothing."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your instinct is to be gracious, and that is true of you whether or not a message goes."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything else that the message would be saying: remember me, look how fine I am. If two lines are taking six drafts, they are carrying more than congratulations."
          close: "You can wish your ex well without putting yourself back in their day. Tell a friend the news and how it landed, and see whether you still want to write afterwards."
  ex:
    signs:
      - "ex, exs, broke up, split, dumped"
      - "first love, old flame, former boyfriend|girlfriend|husband|wife|partner|fiance|fiancee, broke us up, used to date, old boyfriend|girlfriend"
    "yes": "The cards allow a short, friendly message to your ex."
    almost: "A greeting to your ex is reasonable, if that is really all it is."
    not-yet: "Hold off sending your ex a greeting for now."
    "no": "As things stand, the cards favour letting the day pass without a message to your ex."
    note: "There is nothing foolish about remembering, but from an ex even two words get read twice."
    unless: ["exs|ex is? mum|mom|mother|dad|father|sister|brother"]
    counsel: "If you write to your ex, keep to the greeting alone, and have plans of your own for that evening."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "Send {{ person.obj }} your good wishes if you want to, since there is nothing pathetic about being kind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for goodwill that has outlived the relationship. You can be glad for somebody on their day without wanting anything back."
          against: "Against you was {{ card.nom }}, the worry over how it will be read. It {{ deed }}, so a plain message should be taken plainly. It is the second paragraph that gets people into trouble."
          close: "You can mark the day without opening a door. Write the one line you would send to an old colleague, leave out the memories, and expect nothing. If you have been asked for no contact, keep to that."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          almost: "Send {{ person.obj }} your good wishes only if getting no reply would leave your day intact."
          not-yet: "Let this occasion pass without writing to {{ person.obj }}, since there will be easier ones."
          "no": "The cards would not message {{ person.obj }}, even just to mark the day."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You remembered, and you wish them well, and there is nothing foolish in either."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the history that comes attached. From an ex, even a few cheerful words get read twice, and so does whatever comes back, or fails to."
          close: "You can wish {{ person.obj }} well without pressing send. Type the greeting into your notes, and ask yourself what answer you are hoping for. If it is more than “thanks”, leave it there and make a plan for the evening."
  forgot-mine:
    signs: ["forgot|ignored|missed mine, he|she|they forgot|ignored|missed my, did not wish|text|message me, never wished me"]
    note: "It stings to remember someone who did not remember you, and you are free either to match that or to ignore it."
  estranged:
    signs: ["not spoken|talked|speaking|talking, fell|fallen out, estranged, falling out, lost touch"]
    note: "After a silence, an occasion gives you a reason to write that needs no explaining, and settles nothing else."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "Send {{ person.obj }} your good wishes, briefly, unless you have been asked not to write."
          for: "For you is {{ card.nom }}, which {{ deed }}. After everything, the occasion still made you think of this person. It also gives you a reason to write that needs no explaining."
          against: "Against you was {{ card.nom }}, all that is unsettled between you. It makes two lines feel like a peace treaty, and has you weighing every comma. But it {{ deed }}, and a greeting can be only a greeting."
          close: "You can wish {{ person.obj }} well without saying that the past is all right. Keep to the occasion, leave out any question, and have something planned for afterwards so that you are not waiting on a reply."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "Send {{ person.obj }} your good wishes only once you are sure that you could bear no reply."
          not-yet: "Write your good wishes to {{ person.obj }}, but sleep on them before you decide about sending."
          "no": "Do not send {{ person.obj }} good wishes out of duty, or in the hope that they will mend things."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have not stopped noticing this person's big days, and that does you credit whether or not you write."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the hurt that is still there. A short message would be carrying far more than it says, and a bare “thanks”, or nothing, could open it all up again."
          close: "You can wish {{ person.obj }} well in private if sending it would cost too much. Put the words in a draft, and picture a week with no answer. How that feels is your best guide."
  rival:
    signs: ["i wanted, i applied, i went for, over me, instead of me, beat me, jealous"]
    note: "You can be disappointed for yourself and gracious to someone else on the same day."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "Congratulate {{ person.obj }}, even though you wanted to win this one yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}: good grace. You know better than anyone what this success is worth, so a “well done” from you will count for more than most."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is the sting of losing out, and it will dull. You do not have to wait until you feel delighted, because nobody expects that of the runner-up."
          close: "You can be disappointed and still mean your congratulations. Keep them to two sentences, with nothing about your own attempt, and then go and be consoled by somebody who was backing you."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, haste]
          almost: "Congratulate {{ person.obj }}, but have your grumble about losing out with a friend first."
          not-yet: "Give the disappointment a day or two before you congratulate {{ person.obj }}."
          "no": "Do not force out warm congratulations for {{ person.obj }} while losing still hurts this much."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You missed out on something you wanted and are still thinking about how to behave well, which is more than many manage."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a disappointment that is still fresh. It has a way of getting into the wording. “So thrilled for you!” can be heard through gritted teeth even in writing."
          close: "A plain “well done” that you mean is better than a prompt one that you don't. Draft a single line and sleep on it. You will know it is ready when it is only about their success."
  late:
    signs: ["belated, days|day|week late, was yesterday, i forgot|missed, ^ forgot|missed"]
    note: "Late wishes arrive after the rush, when there is time to enjoy them, and need only the briefest apology."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "Send your good wishes{% if known %} to {{ person.obj }}{% endif %} now, because late is much nicer than never."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are still thinking of them after the rush has passed. A belated message gets read properly, which is more than can be said for the thirty that arrived together."
          against: "Against you was {{ card.nom }}, the embarrassment of being late, which grows with every hour you spend on it. But it {{ deed }}, and you have probably minded far more than anyone else."
          close: "The kind thought will be remembered long after the timing is forgotten. Write{% if known %} to {{ person.obj }}{% endif %} today, give the apology three words at most, and spend the rest on being glad for them."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, haste]
          almost: "Send your late wishes{% if known %} to {{ person.obj }}{% endif %}, but take a minute first to make them personal."
          not-yet: "Being late already, wait the few minutes it takes to write{% if known %} {{ person.obj }}{% endif %} something better than “sorry, forgot”."
          "no": "Don't send{% if known %} {{ person.obj }}{% endif %} a hurried line full of excuses, when a proper belated message would be so much nicer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would not be fretting about the date if you didn't care about the person, and that is the part they will want to hear."
          against: "Against you is {{ card.nom }}, which {{ deed }}: guilt about being late. It produces messages that are mostly about how busy you have been, so that the one who should be celebrating has to write back and comfort you."
          close: "Late wishes work when they are more about the occasion than the delay. Say sorry once, add something you could only say to {% if known %}{{ person.obj }}{% else %}them{% endif %}, and ask how the celebrating went."
  crush:
    signs: ["crush, guy|girl|boy i like, midnight"]
    note: "A greeting is about the safest message there is, and one personal detail does more than perfect timing."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "Send {{ person.obj }} your good wishes, because you will never have an easier excuse to write."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the one day when a message needs no reason, and everybody likes to be remembered, particularly by somebody who did not have to."
          against: "Against you was {{ card.nom }}, the fear of being obvious. To you the message is a confession, but it will arrive among others from an aunt and a dentist. The card {{ deed }}, so you can afford to be friendly."
          close: "A greeting risks very little and lets {{ person.obj }} know that you noticed. Send it privately at a normal hour, add one detail that is just about them, and put the phone down."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, haste]
          almost: "Send {{ person.obj }} your good wishes, once you have cut the message down to two lines."
          not-yet: "Wait until the first rush of messages is over before you send {{ person.obj }} yours."
          "no": "Do not turn a greeting to {{ person.obj }} into a big gesture, since a plain one will do better."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You noticed the occasion and you are pleased for this person, which is all that such a message needs."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of hanging your hopes on it. On a busy day everybody gets the same “thank you!!”, and you could spend the evening studying the second exclamation mark."
          close: "Your good wishes will land best if they are not also a test. Keep it short and private, expect nothing much back, and save any real conversation with {{ person.obj }} for a quieter day."
  birthday:
    signs:
      - "birthday, hbd"
      - "many happy returns, bday, b day, his|her 18|21|30|40|50|60|70|80|90 th|st, his|her 18th|21st|30th|40th|50th|60th|70th|80th|90th, is|turns 18|21|30|40|50|60|70|80|90 today|tomorrow"
    "yes": "The cards are in favour of saying happy birthday."
    almost: "Say happy birthday, and keep it short and simple."
    not-yet: "Give it a few hours' thought before you say happy birthday."
    "no": "As things stand, the cards favour letting this birthday pass quietly."
    counsel: "If you do mark the birthday, send one line in daylight, with nothing in it that needs an answer."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Wish {{ person.obj }} a happy birthday, simply and without a second thought."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain goodwill. Almost everybody likes to be remembered on the day, and notices who did."
          against: "Against you was {{ card.nom }}, the worry about how it will be read. But it {{ deed }}, and you can stop drafting. It is the one day of the year when a message needs no reason."
          close: "A birthday greeting only says as much as you put in it, so keep it short. Send {{ person.obj }} one warm line with no question at the end, and count it done whether or not there is a reply."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          almost: "Wish {{ person.obj }} a happy birthday, once you are sure that is all you mean by it."
          not-yet: "Wait until later in the day, and wish {{ person.obj }} a happy birthday only if you still want to."
          "no": "Let {{ person.its }} birthday pass quietly if a greeting would leave you waiting on the reply."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You remembered the date and you wish this person well, and that is true whether you say it or not."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much two words are being asked to carry. If it has taken this much thought, a bare “Thanks!” could spoil your evening."
          close: "Only send a birthday message that you could happily leave unanswered. Imagine getting nothing back from {{ person.obj }} but a thumbs-up, and let the way that feels decide it."
  exs-family:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Send your good wishes{% if known %} to {{ person.obj }}{% endif %}, because a break-up need not end your fondness for the rest of the family."
          for: "For you is {{ card.nom }}, which {{ deed }}: an affection that was always its own thing. Relatives lose somebody in a break-up too, without being consulted, and it is lovely to find that you are still remembered."
          against: "Against you was {{ card.nom }}, the worry that it is no longer your place, or will look like a way back in. But it {{ deed }}, so a kind message should be taken as just that."
          close: "Your wishes will be welcome if they are only about the happy occasion. Write{% if known %} {{ person.obj }}{% endif %} two warm lines, leave the break-up out, and don't add anything to be passed on."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, others]
          almost: "Send your good wishes{% if known %} to {{ person.obj }}{% endif %}, once you are sure that nothing in them is about the break-up."
          not-yet: "Hold your good wishes{% if known %} for {{ person.obj }}{% endif %} until the break-up is less tender in the family."
          "no": "A message from you could put {% if known %}{{ person.obj }}{% else %}them{% endif %} in an awkward spot with the family just now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were once part of each other's family occasions, and it does you credit that the fondness has outlasted the connection."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: divided loyalty. After a break-up, even a friendly greeting gets mentioned at the table, and whoever receives it may be pleased and still have to wonder whether replying is taking sides."
          close: "Being fond of {% if known %}{{ person.obj }}{% else %}them{% endif %} includes making the day easy. Write your greeting and keep it overnight, then ask whether everyone concerned could read it comfortably. If not, it can wait for a calmer year."
out:
  warmth:
    with: doubt
    why: "Good wishes are at their best when they want nothing back."
    for: "You really do wish this person well, and that comes through in the plainest words, without any help from clever ones."
    against: "The worry about how it will look is fading. Most people are simply pleased to have been thought of, and do not hold an inquiry."
    close: "So say the kind thing, and leave it at that. If contact is welcome, send one line with no question at the end."
  clarity:
    with: past
    why: "A greeting can be just a greeting, so long as you know that it is."
    for: "You are clear about what you mean by it, and can keep it apart from anything else that might be said."
    against: "Whatever has gone before is weighing less. It no longer needs to be mentioned, or carefully stepped around, every time you speak."
    close: "So keep to the occasion. Write two sentences about the day itself, and cross out any that look backwards."
  steadiness:
    with: ideal
    why: "This is a small gesture, and you are able to keep it small."
    for: "You are steady enough to send a message and get on with your day, whether the reply takes a minute or never comes."
    against: "The need to find the perfect wording is easing. The usual words have lasted so long because they do the job."
    close: "So use the ordinary phrase, at an ordinary hour. Send it once, then put the phone away and do something else."
failed:
  ideal:
    with: clarity
    why: "A few words may be carrying more hope than they can hold."
    for: "You are honest enough to ask yourself what you would like to happen after the message arrives."
    against: "In the imagined version, it starts a long, warm conversation. The likeliest reply is “thanks”, sent to twenty people in a row, and that could spoil your evening."
    close: "So be frank with yourself first. Picture that one word on your screen, and write only if it would be enough."
  past:
    with: warmth
    why: "A greeting arrives with the whole history of the two of you attached."
    for: "Your goodwill is real, and it loses nothing by going unannounced. You can be glad for someone privately."
    against: "However lightly you put it, it will be read in the light of how you last left things. That could stir up more than either of you wants today."
    close: "So keep the goodwill, and spare the day. If there is more to say, make a note to consider it on a date that means nothing."
  haste:
    with: steadiness
    why: "An occasion makes it feel as though you must decide this minute."
    for: "You can sit with an impulse for a while, and good wishes are just as good a few hours later."
    against: "Under that pressure, one line easily grows into a paragraph. The part that you add at the last moment is the part that you would regret."
    close: "So let the impulse settle. Draft it somewhere with no send button, and read it again after your next meal."
  doubt:
    with: support
    why: "When a greeting takes this much thought, something else is usually being decided."
    for: "You have a friend who knows the background, and who will tell you plainly how the message would read."
    against: "On your own, you can argue it both ways all day. After sending it, the same doubt would only move on to what the reply meant."
    close: "So get a second pair of eyes. Show that friend the exact words, and say what you are afraid of either way."
  others:
    with: openness
    why: "The day belongs to the other person, and you cannot choose how your message lands."
    for: "You can see it from their side, and are willing to consider that saying little, or nothing, may suit them best."
    against: "They will be busy, with other people around and feelings of their own. A message meant lightly could arrive at quite the wrong moment."
    close: "So go by what they would like. Think how your last message was received, and take your lead from that."
  strain:
    with: support
    why: "A small courtesy can cost more than it appears to."
    for: "You have people whose company takes no effort, and this would be a good day to be among them."
    against: "The message takes ten seconds, but listening for the answer can take until bedtime. That is a lot to spend on good manners."
    close: "So look after your own day first. Arrange something with one of those people, and see whether you still want to write afterwards."
