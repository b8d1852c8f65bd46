# Whether a particular person likes or fancies the asker. There is no relationship yet; age, and how well they know each other, are not known.
"yes": "{{ person.nom | capitalize }} does seem to like you, and in the way you hope."
almost: "{{ person.nom | capitalize }} probably likes you, but is not making it obvious."
not-yet: "{{ person.nom | capitalize }} may be curious about you, but it is too early to call it more."
"no": "For now, the cards see friendliness from {{ person.obj }} rather than attraction."
dated: "{{ person.nom | capitalize }} may show a real liking for you {{ time }}."
early: "A small sign that {{ person.nom }} likes you may come {{ time }}."
undated: "The cards cannot yet say when {{ person.nom }} might fall for you."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt]
      "yes": "{{ person.nom | capital }} likes you, and the cards think that it is more than good manners."
      lead: "The cards read a real liking in the way {{ person.nom }} behaves with you."
      who: "The interest points your way, and it seems to come from {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever made you ask. People who like somebody give it away in scraps of extra attention, and you have been right to notice them."
      against: "Against you there was only {{ card.nom }}, the suspicion that {{ person.nom }} is like this with everyone. But it {{ deed }}, and that explanation is wearing thin."
      close: "One kind moment could be friendliness, but it is hard to explain away so many. If you are both free, suggest something small with nobody else invited. Friendliness says “sometime”, and liking names a day."
  failed:
    - helps: [warmth]
      hinders: [ideal, doubt]
      almost: "{{ person.nom | capital }} probably does like you, though perhaps less decidedly than you hope."
      not-yet: "It is too soon to say that {{ person.nom }} likes you in that way."
      "no": "For now the cards see {{ person.obj }} as friendly, and would not promise more."
      lead: "{{ person.nom | capital }} seems to enjoy your company, without having decided that it is more than that."
      who: "The cards cannot tell whom the feeling is for, only that it suits {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It vouches for the good moments that set you wondering. They really happened, and you did not make them up."
      against: "{{ card.nom }}, which {{ deed }}, warns against replaying them. A remark that took three seconds can be studied for a fortnight, and by then it means whatever you need it to."
      close: "Trust the warmth, but only as much as you felt on the day. Give the old evidence a rest, and notice who starts the next two conversations. If it is {{ person.nom }}, you will have something new to go on."
    - helps: [clarity]
      hinders: [silence]
      almost: "{{ person.nom | capital }} may well like you, but is keeping it well covered."
      not-yet: "It is too soon to tell whether {{ person.nom }} likes you or is simply being nice."
      "no": "As things stand, the cards see no clear sign that {{ person.nom }} likes you as more than a friend."
      lead: "What {{ person.nom }} does could be liking or plain friendliness, and so far nothing has settled it."
      who: "Nobody has declared anything, though the cards have their eye on {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. You have the good sense to wonder before you assume, and that has saved many a friendship from an awkward month."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: nobody has said anything. A person hiding a crush and a person being pleasant can behave exactly alike, and no amount of watching will tell them apart."
      close: "You will learn more from one friendly remark than from another week of hints. Next time you have enjoyed talking to {{ person.obj }}, say so, and listen for whether the answer is polite or delighted."
details:
  lonely:
    signs:
      - "just|only lonely|bored, lonely or, bored or, just want~|like~ the? attention|company"
      - "just|only passing|killing|filling the? time, just|only like~|want~|enjoy~ the|my company|attention, when he|she is bored|lonely, ego boost, or is he|she bored|lonely"
    unless: ["i am just|only? lonely|bored, am i just|only? lonely|bored, _ & teacher|professor|lecturer|tutor|therapist|counsellor|boss|married"]
    "yes": "This looks like a liking for you in particular, and more than a wish for company."
    almost: "{{ person.nom | capitalize }} may be glad of any company, but probably likes yours best."
    not-yet: "It is too early to tell whether {{ person.nom }} wants you or simply wants company."
    "no": "For now, the cards see a wish for company more clearly than they see attraction."
    note: "Someone who only wants company gets in touch on empty evenings, while someone who likes you makes time on busy ones."
    counsel: "Notice whether {{ person.nom }} asks about your life, and still seeks you out when there are other people to see."
    avoid: [failed.past, failed.silence, failed.others]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to like you in particular, and is not just filling the time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for interest in you as a person. Someone who only wants company will talk to anyone, but it takes liking to remember what you said."
          against: "Against you was {{ card.nom }}, the suspicion that you merely happen to be available. But it {{ deed }}. A person can be a bit lonely and still have excellent taste."
          close: "The way to tell is whether {{ person.nom }} wants you on a busy day too. Suggest something that takes a little planning, and see whether room gets made for it."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably does like you, though a wish for company may be part of it."
          not-yet: "It is too soon to tell whether {{ person.nom }} is keen on you or just glad of someone to talk to."
          "no": "For now, the cards see {{ person.obj }} wanting company more clearly than they see attraction."
          for: "{{ card.nom }}, which {{ deed }}, says that you are easy to turn to. It is fair to want to be chosen as well."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little it takes to enjoy attention that is already on offer. An empty evening can make anyone warm, and the warmth is real until something else comes up."
          close: "You will learn more if you stop being quite so easy to reach. Get on with your own week, and notice whether {{ person.nom }} comes looking and asks about you."
  networking:
    signs: ["or just? networking, just networking, or just being? professional"]
    "yes": "This looks like more than professional interest."
    almost: "There is probably more to it than work, though {{ person.nom }} is being careful."
    not-yet: "It is too early to tell whether the interest is personal or professional."
    "no": "For now, the interest looks more professional than personal."
    note: "A useful contact asks what you do, while an admirer also wants to know about your weekend."
    counsel: "Steer the next conversation away from work, and see whether {{ person.nom }} is happy to follow."
    avoid: [failed.past, failed.others]
  no-day:
    signs: ["never pick~|name~|set~|fix~ a day|date|time, keeps saying we should, never follows through, never makes plans"]
    unless: ["_ & teacher|professor|lecturer|tutor|therapist|counsellor|boss|married"]
    "yes": "{{ person.nom | capitalize }} does seem to mean it, and is just bad at making plans."
    almost: "{{ person.nom | capitalize }} probably means it, but may be leaving the plan to you."
    not-yet: "It is too early to tell whether {{ person.nom }} means it."
    "no": "For now, it looks more like politeness than a plan."
    note: "A vague invitation costs nothing, so you will only know once there is a day to say yes to."
    counsel: "Offer one definite day, and if it does not suit, leave {{ they.obj }} to suggest another."
    avoid: [failed.past, failed.others, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} does seem to want to see you, and has just stopped short of naming a day."
          lead: "The cards read that vagueness as {{ person.obj }} leaving the door open and hoping you will name a day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an opening left on purpose. Shy people often get as far as the idea of meeting and feel that they have done their half."
          against: "Against you was {{ card.nom }}, the worry that it was only politeness. But it {{ deed }}. Two people can each be waiting for the other to sound sure, and lose a month that way."
          close: "The wish seems to be there, and all it lacks is a date. Offer {{ person.obj }} something easy on a particular day, with a second day in reserve."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, ideal]
          almost: "{{ person.nom | capital }} may well like the idea of seeing you, but is unlikely to name a day unprompted."
          not-yet: "Until there is an actual day, it is too soon to say that {{ person.nom }} meant it."
          "no": "For now, what {{ person.nom }} said sounds more like friendliness than a plan to see you."
          lead: "{{ person.nom | capital }} may have meant it warmly at the time, without meaning any day in particular."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. The idea of getting together is already in the air, so you would hardly be springing it on anyone."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the plan with no date on it. It is pleasant to say and costs nothing, and it sounds exactly the same from someone keen and someone kind."
          close: "One real invitation will tell you more than all your wondering. Suggest a day to {{ person.obj }}. If you get neither a yes nor another day offered, leave it there and keep your dignity and your evening."
  not-looking:
    signs: ["too busy for a relationship, not ready for a relationship, does not want a relationship, not looking for anything|a serious|relationship"]
    unless: ["i am not ready|looking, i am too busy, _ & teacher|professor|lecturer|tutor|therapist|counsellor"]
    "yes": "{{ person.nom | capitalize }} does seem to like you, but that is not the same as offering a relationship."
    almost: "{{ person.nom | capitalize }} probably likes you, though not in a way that you can build on."
    not-yet: "The cards see no relationship on offer at present."
    "no": "The cards would take {{ person.obj }} at {{ they.its }} word, and it is no verdict on you."
    note: "Whatever the reason given, you deserve someone who wants to make room for you."
    counsel: "Go by what {{ they.nom }} told you, and keep your own time free for people who ask for it."
    avoid: [failed.silence, failed.haste, failed.others, out.warmth, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} does seem to like you, but is not offering a relationship at the moment."
          lead: "{{ person.nom | capital }} can like you and still not want to go further just now, and both seem to be true."
          for: "For you is {{ card.nom }}, which {{ deed }}: the liking that you sensed. You probably did not imagine it. People can enjoy someone very much and still not have room for them."
          against: "Against you was {{ card.nom }}, the suspicion that “not now” really means that something is wrong with you. But it {{ deed }}, and that sting should fade. Such reasons are mostly about the person giving them, even when they are clumsily put."
          close: "You can keep the compliment and still take {{ person.obj }} at {{ they.its }} word. Leave any change of pace to {{ they.obj }}, and make your plans for the month as someone who is free."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may like you, but not in a way that is ready to become a relationship."
          not-yet: "{{ person.nom | capital }} is not ready for more with you, and “not now” comes with no date attached."
          "no": "Take {{ person.obj }} at {{ they.its }} word about not wanting more. It is no verdict on you."
          lead: "Whatever lies behind {{ person.its }} reason, the answer for now is the one that you were given."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like someone who has room for you, and you are clear-eyed enough to notice when that is not on offer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a gentle answer leaves so much to hope for. You can spend weeks working out whether it was the truth or a kindness, and either way your Saturday looks the same."
          close: "You deserve to be wanted at a time when you are actually there. Leave the next move with {{ person.obj }}, and give the evening you would have spent decoding it to a friend."
  nervous:
    signs:
      - "is he|she nervous|shy|flustered, he|she gets|seems|is|acts all|so|really? nervous|flustered|shy around|near|with me, i make him|her nervous"
      - "shy or, or just shy, he|she goes|went|turns|turned bright? red|pink, he|she gets|got|is tongue tied, he|she stutters|stammers|fidgets|fumbles, awkward around me, shy|nervous around|with me, he|she goes|gets all? quiet around|when"
    unless: ["_ & teacher|professor|lecturer|tutor|therapist|counsellor|boss|married"]
    "yes": "{{ person.nom | capitalize }} does seem nervous around you, and for a flattering reason."
    almost: "You probably do make {{ person.obj }} a little nervous, in a good way."
    not-yet: "{{ person.nom | capitalize }} may be a little nervous, but it is too early to say why."
    "no": "If {{ person.nom }} is nervous, it looks more like ordinary shyness than attraction."
    note: "A shy person is awkward with most people, while a smitten one is awkward mainly with you."
    counsel: "Start on an easy subject next time, and see whether {{ they.nom }} will relax and stay talking."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem shy around you, and most likely from liking you."
          for: "{{ card.nom }}, which {{ deed }}, gives the nerves a flattering reason. People get awkward when they care how they come across. Someone who was not bothered would find you perfectly easy to talk to."
          against: "In the way was {{ card.nom }}, the tongue-tied pause that looks so much like a lack of interest. It {{ deed }}, and the talk should start to come more easily."
          close: "Any liking should show more as the shyness wears off. Offer a smile and an easy hello, then leave {{ person.obj }} room to come over, and take your cue from whether that happens."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well like you, but seems too shy to make it plain."
          not-yet: "It is too soon to tell whether {{ person.nom }} is shy because of you or simply shy."
          "no": "For now, this looks like ordinary shyness rather than a sign that {{ person.nom }} fancies you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed the awkwardness and been kind about it, which makes you easier company than most."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little a reserved person gives away. Smitten, shy and thinking about lunch can all look the same from outside."
          close: "However closely you read the nerves, you will learn more from whether {{ person.nom }} makes an effort. Start one easy conversation, then leave the next to {{ person.obj }}. Shy people who are keen tend to come back, even with nothing to say."
  ask-out:
    signs: ["want~ me to ask him|her|them out, waiting for me to ask him|her|them out, want~ me to make a|the first? move"]
    unless: ["_ & teacher|professor|lecturer|tutor|therapist|counsellor|boss|married"]
    "yes": "{{ person.nom | capitalize }} does seem to be hoping that you will ask."
    almost: "{{ person.nom | capitalize }} would probably be pleased to be asked, but is not making it obvious."
    not-yet: "{{ person.nom | capitalize }} may not have thought that far yet."
    "no": "For now, the cards do not see {{ person.obj }} waiting to be asked."
    counsel: "Mention something that you would like to go to, and ask {{ they.obj }} along if the idea goes down well."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "There is a good chance that {{ person.nom }} is hoping you will make the first move."
          lead: "It looks as though {{ person.nom }} is leaving you an opening, and waiting to see if you notice."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the conversation that goes on after it could have ended. Lingering like that is about as near as a shy person gets to asking."
          against: "Against you was {{ card.nom }}, the wish to be completely certain first. Two people can wait for a clearer sign until one of them moves away. But it {{ deed }}, and the words should come more easily now."
          close: "The signs are good enough for a question, and only asking will make them better. Invite {{ person.obj }} to something simple on a particular day, in a way that is easy to accept or turn down."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          almost: "A move from you may well be welcome to {{ person.obj }}, provided it is a gentle one."
          not-yet: "It is too soon to say that {{ person.nom }} is waiting for you to make a move."
          "no": "For now, {{ person.nom }} does not seem to be waiting for you to ask."
          lead: "So far, {{ person.nom }} has given you no clear sign either to make a move or to hold back."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You care whether a move would be wanted, and that is a likeable thing in anyone."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that hope is a generous translator. When you like someone, each pause sounds like an invitation, though the other person may not have got as far as thinking about it."
          close: "Since you want to be welcome, try something smaller than a first move. Start an easy chat with {{ person.obj }} and leave a gap in it. Whether the gap gets filled will tell you a lot."
  as-keen:
    signs: ["as into this|me|it as, as keen|interested as i, like~ me as much as"]
    unless: ["_ & teacher|professor|lecturer|tutor|therapist|counsellor|boss|married"]
    "yes": "{{ person.nom | capitalize }} seems to be every bit as keen as you are."
    almost: "{{ person.nom | capitalize }} is probably keen too, but shows it less."
    not-yet: "{{ person.nom | capitalize }} may be a step behind you, and it is too early to mind."
    "no": "For now, you look to be the keener of the two."
    note: "Two people seldom warm up at the same speed, and effort is a better guide than words."
    counsel: "Leave the next plan to {{ they.obj }}, and see how soon it comes."
    avoid: [failed.silence, failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "The feeling looks mutual, and {{ person.nom }} may be just as keen as you are."
          lead: "The spark between you and {{ person.obj }} seems to be felt at both ends."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the charge in the air when you two talk. That is hard to keep up alone, and it usually means somebody is sending it back."
          against: "Against you was {{ card.nom }}, an unfair comparison. You feel your own butterflies from inside, and see only a calm face opposite. You probably look calm too. The card {{ deed }}, and the doubt should follow."
          close: "You may both be hiding the same nerves rather well. Let {{ person.obj }} know that you enjoyed last time, and see how fast a next time gets suggested."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          almost: "It is likely that {{ person.nom }} feels the spark too, though a step or two behind you."
          not-yet: "It is too soon to say that {{ person.nom }} is as keen as you are."
          "no": "For now, you may be feeling the spark more than {{ person.nom }} does."
          lead: "You seem to be further along than {{ person.obj }}, which is common at the start."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You know what you feel, and it makes you good company. There is nothing embarrassing about getting there first."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two people warming up at different speeds. The keener one tends to fill every gap, with the first message and the next question, and so never learns what the other would have done."
          close: "You have shown your interest, and now you need room to see whether it is mutual. Stay friendly, but let {{ person.obj }} start the next conversation. Effort will tell you more than any look."
  friend-words:
    signs: ["friendzon*, friend zon*, call~ me dude|bro|mate|buddy|bud|sis|pal, friends first, like a sister|brother to, make someone ... happy, such a good friend"]
    note: "When someone talks of friendship, it is safest to believe it until you hear otherwise."
    counsel: "Ask once, lightly, whether friends is all that {{ they.nom }} had in mind, and take the reply at its word."
    avoid: [failed.others, failed.past, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} clearly likes you, though the friendly talk is best taken at its word for now."
          lead: "{{ person.nom | capital }} probably talks like a friend out of real fondness, and anything more would have to be said."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how easy {{ person.nom }} feels with you. That is worth having in itself, and a good many romances have started from no more."
          against: "Against you was {{ card.nom }}, the sinking feeling of being filed under “friend”. But it {{ deed }}, and the word should sting less. People do not hand it to just anybody."
          close: "You are liked, and you can take it as friendship until you hear otherwise. Enjoy {{ person.its }} company as far as it suits you, and keep some evenings free for meeting other people."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} is very fond of you, though so far it sounds like the fondness of a friend."
          not-yet: "{{ person.nom | capital }} is treating you as a friend for now, and it is too soon to hope for more."
          "no": "{{ person.nom | capital }} most likely does see you as a friend, and means it warmly."
          lead: "{{ person.nom | capital }} probably talks to you like a friend because that is how it feels, with no slight intended."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are liked and trusted, and that is no booby prize, even if it feels like one today."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for hope as a translator. When you want more, you can turn almost any friendly remark into a secret signal, and it is tiring to keep doing it."
          close: "It will hurt less to believe the friendly words than to keep decoding them. Enjoy {{ person.its }} company as far as you comfortably can, and give a free evening to people who might see you differently."
  token:
    names:
      the playlist: "sent|made me a playlist"
      the song: "sent me a song"
      the bookmark: "left a bookmark"
      the note: "left|wrote|passed me a note"
      the poem: "wrote|sent me a poem"
      the drawing: "drew me"
      the mixtape: "mixtape~, mix tape, mix cd"
      the letter: "wrote|sent|left|gave me a letter"
      the card: "birthday|christmas|valentine*|handwritten card"
      the doodle: "doodle~"
      the sketch: "sketch of me"
      the postcard: "sent me a postcard"
      the bracelet: "made|gave me a ... bracelet"
      the book: "gave|lent|bought me a|his|her favourite|favorite? book"
      the keyring: "keyring, keychain"
      the origami: "origami"
      the painting: "painted me, painting of|for me"
      the portrait: "portrait"
      the sticker: "gave|left me a sticker"
    note: "Some thought went into {{ it }}, though a message sent that way can always be passed off as nothing."
    counsel: "Tell {{ they.obj }} what you liked about {{ it }}, offer something small in return, and see how it is received."
    avoid: [failed.others, failed.past, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You are probably right about {{ it }}: {{ person.nom }} likes you and hoped you would notice."
          lead: "The cards read {{ it }} as a shy way for {{ person.obj }} to show a liking for you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you. It sees some thought behind {{ it }}. People who dare not say a thing aloud will often leave it where you can find it."
          against: "Against you was {{ card.nom }}, the fear that you are reading too much into it. But it {{ deed }}. A hint like this is meant to be deniable, which is why going over it again never settles anything."
          close: "There is enough here to deserve an answer, even without proof. Mention {{ it }} to {{ person.obj }}, say that it made you smile, and leave a pause for the reply."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may well like you, though {{ it }} cannot prove it without something more."
          not-yet: "It is too soon to tell from {{ it }} whether {{ person.nom }} has feelings for you."
          "no": "{{ person.nom | capital }} may have meant nothing romantic by {{ it }}, so do not build on that alone."
          lead: "What {{ person.nom }} meant by {{ it }} is still open, and friendliness would explain it too."
          for: "For you is {{ card.nom }}, which {{ deed }}. Whatever was meant by {{ it }}, you now have something personal to talk about, and that is often the hardest thing to find."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for hope doing the reading. By the tenth time you go over a thing, every detail looks deliberate, and you may have spent far longer on it than {{ person.nom }} did."
          close: "You will learn more from a minute's talk than from another evening of decoding. Bring up {{ it }} lightly, and notice whether the conversation turns to you or moves on."
  dating:
    signs:
      - "<number>|two|three|four|five|six|few|several dates, booking dates, on the|our date, our first|second|third date, after the|our date"
      - "first|second|third|fourth date went|was|lasted, we went on a date, been on ... dates, took me on a date, took me out for|to dinner, after our|the first|second? date, he|she booked & date"
    note: "Turning up for a date is already a sign of interest, and people differ a great deal in how fast they show the rest."
    counsel: "Say that you enjoyed the last date, and leave room for {{ they.obj }} to suggest the next one."
    avoid: [failed.others, failed.silence, failed.past, out.clarity]
    "yes": "{{ person.nom | capitalize }} does seem to fancy you."
    almost: "{{ person.nom | capitalize }} probably fancies you, and is slow to show it."
    not-yet: "{{ person.nom | capitalize }} enjoys seeing you, but may still be deciding how much."
    "no": "The cards see that {{ person.nom }} likes your company, but cannot promise more than that."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} is interested in you, and is not dating you just to be polite."
          for: "{{ card.nom }}, which {{ deed }}, stands for the plainest evidence you have. {{ person.nom | capital }} has chosen to spend free time alone with you, when an excuse would have taken ten seconds to type."
          against: "Against you was {{ card.nom }}, the sign you were waiting for that never came. It {{ deed }}, and should trouble you less from here. People who like their date are often so busy not spoiling things that they forget to flirt."
          close: "Give more weight to the turning up than to the awkward moments. Say that you enjoyed yourself and name something you would like to do on another date, so that {{ they.nom }} can stop guessing too."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably does fancy you, but is being very slow to show it."
          not-yet: "You have not been dating long enough to tell whether {{ person.nom }} fancies you."
          "no": "{{ person.nom | capital }} seems to enjoy going out with you, but the cards cannot promise that it is attraction."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you have given this a fair chance, and that you know what being wanted ought to feel like."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how little {{ person.nom }} gives away. Shyness and mild interest look much the same across a table, and you are the one who goes home puzzling."
          close: "It is fair to want to come back from a date knowing more than this. If you would like another, say that you are interested, and ask whether {{ they.nom }} can say the same."
  told:
    signs: ["told ... i like|fancy|liked him|her|them, i confessed, i told him|her how i feel, knows i like|fancy him|her"]
    note: "You have already done the difficult part by letting it be known, and a person can need a few days to find an answer."
    counsel: "Having said it once, leave it with {{ they.obj }} for a fortnight, and notice whether you are sought out."
    avoid: [failed.silence, failed.past, failed.others, out.warmth, out.openness]
  orientation:
    signs: ["gay, lesbian, bi, queer, straight, into|like~ girls|guys|boys|men|women"]
    unless: ["straight away|after|up|to, be straight with, i am gay|bi|queer|straight, i am a lesbian"]
    "yes": "The cards cannot say who attracts {{ person.obj }}, but they do see warmth towards you."
    almost: "Only {{ person.nom }} can answer that, though there does seem to be a liking for you."
    not-yet: "That is for {{ person.obj }} to tell you, and it may be too early yet."
    "no": "That is for {{ person.obj }} to say, and for now the cards see only friendliness."
    note: "Looks and manner are poor guides, and people tend to mention it once they feel safe in your company."
    counsel: "Let {{ they.obj }} know a little about who you are drawn to, if that feels safe, and leave room for a reply."
    avoid: [failed.past, out.warmth]
    failed:
      doubt:
        with: clarity
        why: "You have two questions here, and guesswork will settle neither."
        for: "You can keep them apart: who attracts {{ they.obj }} in general, and whether you do in particular."
        against: "Uncertainty turns everything into a clue, from a haircut to a favourite book. Each can be read either way, so the pile grows and the answer comes no nearer."
        close: "So leave the first question to {{ they.obj }}, and attend to the second. Suggest something for just the two of you, and see how gladly it is taken up."
      silence:
        with: openness
        why: "The subject may simply never have come up between you."
        for: "You can talk about such things lightly, without making anybody feel examined."
        against: "Silence is the usual thing on this subject, even between people who get on well. Each waits to learn how the other would take it."
        close: "A little openness from you would make it easier for {{ they.obj }}. If it feels safe, mention a famous crush of your own, and ask for nothing back."
      others:
        with: warmth
        why: "What {{ person.nom }} shows may depend on who is listening."
        for: "You are kind, and could be trusted with something personal whether or not it was what you hoped."
        against: "Other people's guesses and jokes make this a hard thing to be open about. Asking around would only bring you rumours, and might embarrass {{ they.obj }}."
        close: "So let your kindness be what {{ they.nom }} can count on. Keep the question away from mutual friends, and make time for a talk on your own."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt]
          "yes": "Only {{ person.nom }} can tell you that for sure, but there does seem to be real warmth towards you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are easy to be around. People say most about themselves when they feel least examined."
          against: "Against you was {{ card.nom }}, the hunt for clues in clothes, tastes and stray remarks. It {{ deed }}, and just as well, since such clues prove very little about who anyone fancies."
          close: "You will learn more by being good company than by playing detective. Suggest something that you and {{ person.nom }} would both enjoy, keep your guesses private, and believe whatever you are told."
      failed:
        - helps: [warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} does seem fond of you, but you would have to be told whether it could be in that way."
          not-yet: "{{ person.nom | capital }} may tell you in time, and until then you cannot know from the outside."
          "no": "The cards cannot tell you who {{ person.nom }} is attracted to, and they show only friendliness for now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for how much you like this particular person, whatever the answer turns out to be."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what nobody can read from outside. People may be private, or still finding out, and even a clear label does not tell you who they fancy."
          close: "If you like {{ person.obj }}, the kindest thing is to be someone it would feel safe to tell. When the subject comes up, speak of it warmly and ask for no declarations. Leave mutual friends out of the guessing."
  same-sex:
    signs: ["i am a girl & she, i am a guy|boy & he, both girls|guys|boys|women|men"]
    note: "It is doubly hard to tell when the same gesture could pass for friendship, and {{ person.nom }} may be wondering just as carefully."
    counsel: "Suggest something for just the two of you, and, if it feels safe, let the word “date” slip in."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well like you in that way, and be wondering just as carefully about you."
          lead: "What {{ person.nom }} shows you looks a little warmer than friendship, though it is being kept deniable."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the closeness you have noticed is particular to you. You know what ordinary friendship feels like, and something here has made you look twice."
          against: "Against you was {{ card.nom }}, the puzzle that between two of the same sex, almost any flirting can pass for being friends. But it {{ deed }}. Two cautious people can exchange signals for months, each thinking how nice the other is."
          close: "You can find out gently, and say only as much about yourself as feels safe. Spend some time alone with {{ person.obj }}, mention a film or a couple like the one you have in mind, and see what comes back."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may feel something more than friendship, without being ready to call it that."
          not-yet: "It is too soon to tell whether {{ person.nom }} likes you in that way or as a close friend."
          "no": "For now, {{ person.its }} affection looks more like friendship than a crush."
          lead: "{{ person.nom | capital }} seems fond of you, but nothing so far says whether it could be romantic."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The warmth is real, and so are your own feelings, which are nothing to be embarrassed about."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. You have two questions where others have one: whether {{ person.nom }} could fall for someone of the same sex, and whether it would be you. No compliment or hug can answer either, and the first may still be private."
          close: "Let the friendship be enough while you learn more, and leave any labels for each of you to choose. Listen when the talk turns to crushes, and confide in someone you already know to be on your side."
  teacher:
    signs: ["my|our|the _? teacher|professor|lecturer|tutor|therapist|counsellor, my doctor|coach"]
    unless: ["teacher|tutor is son|daughter, teacher put|paired|sat|moved, when the teacher does"]
    "yes": "{{ person.nom | capitalize }} seems to think well of you, in the way that the role allows."
    almost: "{{ person.nom | capitalize }} probably thinks well of you, which is different from romance."
    not-yet: "The cards see attention from {{ person.obj }}, and would not call it more."
    "no": "The cards see a professional kindness from {{ person.obj }}, and no more."
    note: "Someone who teaches or looks after you has a duty to keep it from becoming romantic, and a good one will."
    counsel: "Keep things with {{ they.obj }} as the role requires, and tell someone you trust if the attention ever feels too personal."
    avoid: [failed.silence, failed.haste, failed.ideal, out.warmth, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          "yes": "{{ person.nom | capital }} does seem to like you, but as someone good to work with rather than as a romance."
          lead: "The warmth from {{ person.obj }} looks real, and also looks like part of doing the job well."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have not imagined the rapport. Anybody who teaches or trains is pleased to see the person who listens and tries."
          against: "Against you was {{ card.nom }}, the glow of being so closely attended to. Hardly anyone else watches you for an hour and says “that's much better”, so no wonder it feels like chemistry. But it {{ deed }}, and you are seeing it more clearly."
          close: "You can enjoy being liked without needing it to be flirting. It is up to {{ person.obj }} to keep to the role, and a good professional does, with no secrets. Take one thing that you would like to improve to your next session."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, others]
          almost: "{{ person.nom | capital }} probably enjoys your company, but within the limits of the job."
          not-yet: "Nothing so far shows that {{ person.nom }} is attracted to you beyond professional friendliness."
          "no": "It is safest to take the attention from {{ person.obj }} as part of the job."
          lead: "{{ person.nom | capital }} is most likely being good at a job that involves making people feel noticed."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You come alive when somebody takes an interest in you, and there is nothing foolish in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the role itself. Encouragement, eye contact and remembering what you said last week are the tools of this trade, and a person in that position has a duty to keep it there."
          close: "Your feelings are natural, but the sessions are not the place to test them. Notice what you like best about how {{ person.nom }} treats you, and look for that in somebody who is off duty."
  taken:
    signs: ["has a girlfriend|boyfriend|wife|husband|partner, is married|taken|engaged, his wife|girlfriend, her husband|boyfriend"]
    unless: ["his wife died|passed|left, her husband died|passed|left"]
    note: "A person can enjoy your company and still be spoken for, so a liking would not be an offer."
    counsel: "While there is a partner, say only what you would be comfortable saying with that partner in the room."
    avoid: [failed.silence, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "You are probably not imagining the spark from {{ person.obj }}, though a spark is not an offer."
          lead: "{{ person.nom | capital }} may well be drawn to you, while having no plan to change anything."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own good eye. Being spoken for does not stop a person noticing others, and extra attention is usually felt by whoever gets it."
          against: "Against you was {{ card.nom }}, the muddle of wondering whether you had made it up. But it {{ deed }}. With a partner in the picture, everything stays deniable, and you are left doubting your own senses."
          close: "You can trust what you have noticed without having to do anything about it. Decide what you are comfortable with, and keep things with {{ person.obj }} to what could be said with everyone concerned in the room."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} may enjoy a little spark with you, without meaning anything to come of it."
          not-yet: "You cannot tell what {{ person.nom }} really feels for you while there is a partner in the picture."
          "no": "{{ person.nom | capital }} may only be being friendly, and is spoken for in any case."
          lead: "{{ person.nom | capital }} may simply enjoy your company, and feel free to show it because nothing can follow."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed the attention and you have not lost sight of the circumstances, which takes a level head."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the relationship that already exists. People who are attached can be warmer than single ones, having nothing at stake. They go home and think no more of it, and you get the puzzle."
          close: "Whatever {{ person.nom }} feels, the fact you can rely on is that there is a partner. Stay friendly, keep to company for a while, and see whether the question still seems so pressing in a month."
  widowed:
    signs: ["my wife|husband passed|died, my late wife|husband, i am a? widow*, since i was widowed"]
    note: "After a marriage, anybody would be out of practice at reading these things, and it is no disloyalty to wonder."
    counsel: "Suggest a cup of tea together, which is pleasant whatever it means and asks nothing that you are not ready for."
    avoid: [failed.past, failed.haste]
    "yes": "You do not seem to be imagining it: the cards see a real liking for you."
    almost: "There is probably something in it, though it is being shown quietly."
    not-yet: "There may be something in it, but it is too early to be sure."
    "no": "For now, the cards see a kind friendship here, which is worth having in itself."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem fond of you, and in more than a neighbourly way."
          lead: "This looks very like courting from {{ person.obj }}, done at a considerate pace."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for modest attentions that keep coming. People who have lived a little seldom make speeches, but they do find reasons to be where you are."
          against: "Against you was {{ card.nom }}, the fear of being foolish. Where there has been a marriage, it may be a long time since anybody had to read these signs or give them. But it {{ deed }}, and the shyness is easing."
          close: "Being out of practice does not mean that you are mistaken, and a new fondness takes nothing from an old love. Ask {{ person.obj }} to tea, and mention how much you enjoy the company."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} is probably fond of you, but may be very slow to say so."
          not-yet: "It is too soon to call it courting, though {{ person.nom }} seems glad of your company."
          "no": "For now, {{ person.nom }} seems to be offering friendship, and a kind one."
          lead: "{{ person.nom | capital }} seems to value your company, and may not yet know whether it is more than that."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is an ease between you, and you know enough of life not to think that a little thing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the life that came before. After a marriage has ended, wanting company and being ready for love can be years apart, and they bring a person to the door in just the same way."
          close: "You can enjoy the fondness without having to know yet whether it is courtship. Return a kindness with one of your own, a walk or a pot of tea, and let {{ person.obj }} suggest the next."
  paid-to-be-nice:
    signs:
      - "trainer, pt, instructor, barista, bartender, barman, barmaid, waiter, waitress, cashier, hairdresser, barber, physio, receptionist, vet, postman, delivery, kebab shop, does our|my windows, my cup, extra chips, works at the"
      - "fishmonger, butcher, postman, mailman, delivery driver|guy|man|girl, courier, receptionist, shop assistant, checkout girl|guy, milkman, coal man, window cleaner, tattoo artist, bus driver, my mechanic|plumber|electrician, doorman, bouncer, for the? tips, customer service, pharmacist, librarian, florist"
    note: "Being friendly is part of that job, so what counts is whether everyone else gets the same treatment."
    counsel: "Stay for one extra minute of talk about something other than the job, and let {{ they.obj }} be the one to take it further."
    avoid: [failed.past, failed.silence, out.clarity]
    failed:
      doubt:
        with: clarity
        why: "Good service and real interest look much alike in a short visit."
        for: "You have kept your head, or you would not be asking. You know that charm can be both sincere and professional."
        against: "The doubt is hard to shift, because you only see {{ they.obj }} at work. Every smile has an innocent explanation."
        close: "So look for something that the job cannot explain. Next time, notice whether {{ they.nom }} will offer anything about life after hours without being asked."
      silence:
        with: warmth
        why: "Someone at work is seldom free to say, even if there is something to be said."
        for: "You are easy to talk to, and that is always welcome in a working day."
        against: "Silence is the safe course for anyone with a job to keep. One misjudged remark to a customer could cost far more than it would cost you."
        close: "So be friendly in a way that puts nobody on the spot. Mention somewhere that you like to go at weekends, and see whether it is picked up."
      haste:
        with: steadiness
        why: "A few minutes at a time is too little to judge by."
        for: "You are likely to see {{ they.obj }} again in the ordinary way, so nothing has to be settled in one visit."
        against: "Hurrying would be awkward for you both. A person on duty cannot easily walk away from a bold question, and you would still have to come back afterwards."
        close: "So take it one visit at a time. Over the next three, see whether the talk gets more personal without your steering it."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} does seem to have a soft spot for you, beyond anything the job requires."
          lead: "{{ person.nom | capital }} seems to like you a little more than good service would explain."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the extra bit that nobody is paid for. A working day is full of faces, and yours seems to be a welcome one."
          against: "Against you was {{ card.nom }}, your sensible suspicion that everybody gets this treatment. It {{ deed }}, so the job may not be the whole explanation."
          close: "Someone can like you and still be on duty, so leave any next step to {{ person.obj }}. Stay for a minute's chat when things are not busy. If you are a patient, expect it to stop at fondness."
      failed:
        - helps: [warmth]
          hinders: [others]
          almost: "{{ person.nom | capital }} may well like you, though perhaps only as a favourite customer."
          not-yet: "It is too soon to say that {{ person.nom }} likes you in that way, as nothing has gone beyond the job."
          "no": "{{ person.nom | capital }} is probably just being friendly, as part of doing the job well."
          lead: "{{ person.nom | capital }} seems to have a warm way with customers, and it may be no more than that."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you treat people at work as people, and that makes you a pleasure to deal with."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the other customers. Making each of them feel remembered is a skill, and done well it feels exactly like being fancied."
          close: "You may well be a bright spot in the working day without its being a romance. Enjoy the smiles, say a proper thank you, and keep to your usual routine. Anything more is best left for {{ person.obj }} to suggest."
        - helps: [clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may like you, but is hardly free to show it at work."
          not-yet: "It is too soon to tell whether {{ person.nom }} likes you or is just good at the job."
          "no": "{{ person.nom | capital }} may only be being friendly, since that comes with the job."
          lead: "It is hard to tell whether {{ person.nom }} likes you, because you only meet during working hours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your good sense. You have noticed the extra touches and still kept your head."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the job itself. Somebody on duty has to be nice whether smitten or not, and cannot easily tell you which."
          close: "You cannot see past the job, so you are right to keep your head. Be as friendly as ever next time, and count it as personal only if {{ person.nom }} suggests something that has nothing to do with work."
  boss:
    signs: ["boss, manager, supervisor"]
    note: "When one of you has a say over the other's work, attention is harder to read, and you never owe any in return."
    counsel: "Keep things friendly and professional at work, and have a word with someone you trust if the attention is ever unwelcome."
    avoid: [failed.silence, failed.ideal, failed.past, out.warmth]
  or-other:
    signs:
      - "or my sister|brother|friend|mate|best|roommate|flatmate"
      - "me or my cousin|bestie|bff|twin|colleague|coworker, my friend|sister|brother|mate|bestie or me, my friend|sister|brother|mate or on me, which of us"
    "yes": "Of the two of you, it does seem to be you that {{ person.nom }} likes."
    almost: "It is probably you that {{ person.nom }} likes, though it is not obvious."
    not-yet: "It is too early to tell which of you {{ person.nom }} likes."
    "no": "For now, the cards do not see {{ person.obj }} singling you out."
    note: "Who gets talked to most can mislead you, so notice who gets looked at."
    counsel: "Find a moment alone with {{ they.obj }}, and notice whether the talk is about you or about the other person."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "Of the two of you, it does seem to be you that {{ person.nom }} likes."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for where the attention goes when nobody is managing it. People glance first at the one they like, especially after making a joke."
          against: "Against you was {{ card.nom }}, the comparison with someone whose good points you know by heart. But it {{ deed }}. It is often easier to chat to the companion than to the crush, so who gets talked to can mislead."
          close: "You will get a clearer answer when there is only one of you to look at. Find a few minutes alone with {{ person.obj }}, and see whether the conversation picks up."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well like you best, but is being friendly enough to you both to hide it."
          not-yet: "It is too soon to tell which of you {{ person.nom }} likes, if either."
          "no": "For now, the cards do not see {{ person.obj }} singling you out, nor do they name anyone else."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own appeal, which does not go up or down according to who is standing next to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the scorekeeping. Once you are counting who got which smile, you stop being much fun, and someone close to you turns into a rival without being told."
          close: "Do not let a guess about {{ person.obj }} come between you and someone you already care for. Mention your crush to them, and leave the scoring alone for a week."
  group:
    signs:
      - "brought|bring her|his|a friend, who else is coming, only in group~, never alone"
      - "invite~ other people, always in a group, only in a group, brings his|her friends|mates, group hang*, never one on one"
    note: "Plenty of people feel safer with company at first, and a second invitation will tell you more."
    counsel: "Invite {{ they.obj }} once more, to something short, and say plainly that you mean just the two of you."
    avoid: [failed.silence, failed.past, out.clarity]
    open:
      any:
        out: "It looks more like nerves than a lack of interest."
        failed: "It suggests that {{ person.nom }} is not ready for time alone with you just yet."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} may well like you, and just feel braver with other people there."
          lead: "Wanting other people there looks more like nerves from {{ person.obj }} than a lack of interest."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It points out that your company is welcome. Someone who wanted to avoid you had the much simpler option of being busy."
          against: "Against you was {{ card.nom }}, the extra company where you had hoped for two. But it {{ deed }}, and the need for it should pass. Plenty of people like a friend nearby at first, for comfort and a second opinion."
          close: "You lose nothing by letting {{ person.obj }} get comfortable with you. Be good company to everyone, say afterwards that you enjoyed it, and leave any plan for two to come from the other side."
      failed:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} seems to like you, but may not be ready for it to be a date."
          not-yet: "It is too soon to say that {{ person.nom }} likes you that way, while other people are still wanted along."
          "no": "{{ person.nom | capital }} may be keeping things friendly by wanting other people there."
          lead: "{{ person.nom | capital }} seems happy to see you, but may want it to stay casual for now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You did the asking, and your company seems welcome enough."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the third chair. It can mean shyness, or a kind way of keeping things friendly, or simply that nobody ever used the word “date”."
          close: "You have shown some interest, and one clear question will save you weeks of guessing. Ask {{ person.obj }} lightly, “Would you like to do something just us?” If the answer is vague, take it as friendship."
  remembers:
    signs: ["remember~"]
    unless: ["not|never|i remember~"]
    hopeful: "People remember small things about those they pay attention to, and attention is where liking starts."
    doubtful: "Being remembered like that shows real attention, though some people give it to everyone they are fond of."
    counsel: "Bring up some small thing that {{ they.nom }} once told you, and see whether being remembered pleases {{ they.obj }} as much."
    avoid: [failed.others, failed.past, out.clarity]
    failed:
      doubt:
        with: clarity
        why: "It all depends on whether that memory works as well for everybody."
        for: "You noticed something real. Those were passing remarks, and {{ they.nom }} took the trouble to keep them."
        against: "Doubt creeps in because some people simply never forget a detail. Going over the same examples again cannot tell you which kind you have met."
        close: "So put your own powers of noticing to fresh use. Listen for whether {{ they.nom }} can do the same with other people's news, or only with yours."
      silence:
        with: warmth
        why: "Remembering may be as much as {{ person.nom }} is ready to say."
        for: "It touched you to be listened to so well, and that is a pleasant thing for anybody to be told."
        against: "Silence leaves the moment with nowhere to go. If it passes without a word, {{ they.nom }} cannot know whether the attention was welcome."
        close: "So let your pleasure show. Next time, say “I love that you remembered that”, and leave a pause."
      ideal:
        with: openness
        why: "A few remembered details are a beginning, and cannot prove much more."
        for: "You are curious about {{ they.obj }}, and a good listener is often glad to be asked something for a change."
        against: "It is easy to build a whole romance on a few remembered details. They show that {{ they.nom }} listened, but not why."
        close: "So find out about the real person before you count on more. Ask about something that matters to {{ they.obj }}, and remember the answer yourself."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to like you, and remembering those little things is how it shows."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for attention. Most small talk is forgotten by teatime, and yours was kept by someone who had no need to keep it."
          against: "Against you was {{ card.nom }}, the thought that {{ person.nom }} might simply have a good memory. But it {{ deed }}. Even a good memory chooses what to hold on to, and {{ they.nom }} also chose to let you know."
          close: "Being listened to that closely is good reason to hope. Bring up something that {{ they.nom }} once told you, and if it goes down well, suggest carrying on the conversation over a coffee."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} probably likes you, though remembering things is as bold as it has got so far."
          not-yet: "It is too soon to tell whether {{ person.nom }} is into you or just has a good memory."
          "no": "{{ person.nom | capital }} remembers what you say, but for now the cards read that as friendliness."
          for: "{{ card.nom }}, which {{ deed }}, says that you have not imagined the attention. You mentioned something in passing and it stuck, which is a real compliment."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against resting a whole romance on a few details. Some people remember everybody's coffee and everybody's dog, and have no idea of the havoc they cause."
          close: "You know that {{ person.nom }} listens, but you have still to learn whether {{ they.nom }} would like more time with you. Mention somewhere you have been meaning to go, and see whether that gets remembered and turned into a plan."
  kindness:
    signs:
      - "save~|saving me a seat, bring~|brought|bought|buys|baked|made me, walk~ me home|to, fixed|doing|does|mows my gate|hedge|car|bike|lawn|bins, gave me his|her|a, gives me a? lift|lifts"
      - "give~|gave me extra|free, give~ everyone extra|free, gave|lent me his|her jacket|hoodie|coat|umbrella|scarf, drove|drives me home, give~|gave me a lift|ride, carried|carries my, paid|pays for my, cooked|cooks for me, got|gets me coffee|lunch|flowers|snacks, help~ me with my"
    unless: ["made me laugh|feel|cry|blush, gave me a hug|look|compliment|smile|wink, gave me his|her number|snap"]
    hopeful: "Taking trouble like that is how a good many people say what they are too shy to put into words."
    doubtful: "Kindnesses like that do show a fondness for you, though a generous person may mean no more by them."
    counsel: "Offer a coffee as thanks for the kindness, and see whether {{ they.nom }} would like your company with no favour to do."
    avoid: [failed.others, failed.past, out.clarity]
    failed:
      doubt:
        with: clarity
        why: "The same good turn could come from a suitor or from a very good friend."
        for: "You have more than a feeling to go on. {{ they.nom | capitalize }} went to some trouble, and it was for you."
        against: "The doubt is over the motive, which no favour can show by itself. Weighing it again will only give you the same two answers."
        close: "So look at what happens when there is nothing to help with. Suggest a walk or a coffee, and see whether your company is reason enough."
      silence:
        with: warmth
        why: "{{ person.nom | capitalize }} may find it easier to do things for you than to say things."
        for: "You appreciate being looked after, and you can give thanks in a way that goes beyond manners."
        against: "Silence can last a long time between two considerate people. One keeps being kind, the other keeps being grateful, and neither likes to presume."
        close: "So make your next thank-you a little warmer than it needs to be. Say that you liked the company even more than the kindness."
      haste:
        with: steadiness
        why: "Someone who shows care in practical ways seldom moves quickly."
        for: "You can enjoy being treated well without needing to know today where it leads."
        against: "Hurrying to put a name to it could embarrass you both. A person asked to explain a good turn will usually say that it was nothing."
        close: "So keep to the same gentle pace. Do {{ they.obj }} one small kindness in return, and see what the next few weeks bring."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to like you, and to mean more by it than kindness."
          lead: "{{ person.nom | capital }} seems to like you, and finds it easier to show with a gesture than to say."
          for: "The good sign is {{ card.nom }}, which {{ deed }}. It stands for the thought behind the gesture. To do you a kindness, somebody first has to be paying attention."
          against: "Against you was {{ card.nom }}, the worry that this is simply a nice person. But it {{ deed }}, and that explanation is wearing thin. Being nice to everybody seldom takes this much trouble."
          close: "The thought is a compliment, and it puts you in nobody's debt. Thank {{ person.obj }} in the ordinary way, and take your time over whether you would welcome anything more."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} is very likely fond of you, though it may not be romantic yet."
          not-yet: "{{ person.nom | capital }} is being kind, but it is too soon to say that it means more."
          "no": "{{ person.nom | capital }} is probably just being kind, at least for now."
          lead: "{{ person.nom | capital }} clearly thinks well of you, but the gesture could be friendly or romantic."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what you can be sure of. Somebody thought you worth a little trouble, and that is pleasant to know in itself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that kindness is hard to read. A generous friend and a shy admirer do exactly the same favours. The difference is that an admirer lingers afterwards."
          close: "Enjoy the kindness, and wait to see whether there is more behind it. Next time you say thank you, be in no hurry to move off, and notice whether {{ person.nom }} stays to talk."
  laughs:
    signs:
      - "laugh~ at ... joke~, laugh~ at everything|every|all, giggl*"
      - "laugh~ at my puns|stories, think~ i am funny|hilarious, find~ me funny|hilarious"
    hopeful: "Laughing more than the joke deserves is one of the oldest giveaways there is."
    doubtful: "The laughter shows that you are good company, which is a fine start whatever else it means."
    counsel: "Try talking to {{ they.obj }} for a few minutes without a joke, and see whether you still have {{ they.its }} attention."
    avoid: [failed.past, failed.silence, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to like you, and the laughing has little to do with the jokes."
          for: "{{ card.nom }}, which {{ deed }}, stands for that laughter. A good joke gets a laugh from anybody, but a middling one needs a listener who is already pleased to have you there."
          against: "Against you was {{ card.nom }}, the suspicion that it is only politeness. It {{ deed }}, and you can give it less weight. Polite laughter is hard work, and most people get by with a smile."
          close: "The laughter sounds more like liking than good manners. Next time, follow the joke with a real question, and see whether {{ person.nom }} is just as happy when you are not being funny."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may well like you, though it will take more than laughing at your jokes to be sure."
          not-yet: "It is too soon to say that {{ person.nom }} fancies you on the strength of the laughter."
          "no": "For now, the laughter looks like {{ person.nom }} enjoying your company rather than fancying you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can make {{ person.obj }} laugh, and that is a real pleasure to give somebody."
          against: "{{ card.nom }}, which {{ deed }}, warns against hearing too much in it. People laugh because they are friendly, or nervous, or having a good day. When you hope it means more, it is the only laugh in the room."
          close: "You know that you are good company, but a laugh cannot tell you the rest. Leave off the jokes for one conversation, and notice whether you get asked anything about yourself."
  teasing:
    signs: ["as a joke, joking, teas*, banter, makes fun, roast~"]
    note: "Joking lets a person say things without owning them, so listen for what is said when nobody is being funny."
    counsel: "Say one nice thing to {{ they.obj }} with no joke attached, and see whether you get a straight answer."
    avoid: [failed.past, failed.silence, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "The teasing looks like flirting, and {{ person.nom }} does seem to like you."
          lead: "{{ person.nom | capital }} seems to be teasing you as a way of getting your attention and keeping it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to all the effort involved. Winding somebody up means noticing them, thinking of something and waiting to see their face, which is a lot of trouble to take over just anyone."
          against: "Against you was {{ card.nom }}, the cover that a joke provides. Whatever gets said can be taken back with “only kidding”. But it {{ deed }}, and something sincere may slip out soon."
          close: "If you are both laughing, the teasing probably means what you think. Say one nice thing to {{ person.obj }} with no punchline, and see what comes back. You can still say stop to any joke that you do not enjoy."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may well like you, but is hiding it behind the jokes."
          not-yet: "It is too soon to tell whether {{ person.nom }} is flirting or only messing about."
          "no": "Teasing alone is not enough to show that {{ person.nom }} likes you in that way."
          lead: "{{ person.nom | capital }} enjoys getting a reaction from you, but that could be flirting, friendship or habit."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how the joking makes you feel, and that is the one part of this that you need not guess."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for never getting a straight sentence. Some people tease the one they fancy and some tease everybody, and either way you go home doing the translating."
          close: "You cannot tell much from the jokes, so go by the moments in between. Notice whether {{ person.nom }} is kind when nobody is watching, and stops when you ask. Somebody who likes you will manage both."
  touch:
    signs:
      - "touch~, hug*, my hair|arm|knee|hand|shoulder, sit~|sat close|next, lean~, cuddl*"
      - "held|holds my hand, arm around|round me, head on my, brushed|brushes against|my, tickle~ me, knees touched, footsie, stand~ so|really? close"
    unless: ["in touch"]
    counsel: "Next time you find yourselves close, stay where you are if you like it, and notice who moves away first."
    avoid: [failed.past, out.openness]
    failed:
      doubt:
        with: clarity
        why: "A moment of closeness is easy to feel and hard to be sure of afterwards."
        for: "You were there, and you noticed at the time that it was a little closer than it had to be."
        against: "Doubt sets in with the replaying. By the tenth time, you can no longer tell what happened from what you hoped."
        close: "So trust your first impression enough to watch for a second. Next time, leave a little space between you, and see whether {{ they.nom }} will close it."
      silence:
        with: warmth
        why: "Coming close lets a person ask a question without having to say it."
        for: "You welcomed it, and a welcome is easy to show without any speech at all."
        against: "Saying nothing and keeping very still is the natural response. To {{ they.obj }}, though, it may look just like polite discomfort."
        close: "So let a little of that welcome be seen. Choose the place beside {{ they.obj }} yourself next time, and smile as you take it."
      haste:
        with: steadiness
        why: "Being at ease close to you is a start, and may be all that {{ person.nom }} has decided."
        for: "You can let a nice moment be a nice moment, which makes you comfortable to be near."
        against: "A hurried next move would put a lot of weight on a few seconds. If {{ they.nom }} meant less, you would both feel awkward."
        close: "So go no faster than {{ they.nom }} did. Return about as much as you are given, and see whether it happens twice more."
    hopeful: "People seldom get that close by accident, especially if it happens only with you."
    doubtful: "Some people touch others without a thought, so notice whether it happens only with you."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt]
          "yes": "{{ person.nom | capital }} probably did mean it, and seems to like being close to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says the closeness was no accident. People are surprisingly exact about distance, and seldom come that near to somebody they feel nothing for."
          against: "Against you was {{ card.nom }}, the innocent explanation. There always is one, which is just why shy people say things this way. But the card {{ deed }}, so you can worry less that you imagined it."
          close: "Coming that close is often a way of asking a question, and you can answer as you please. If it is welcome and you are both free, suggest a little time together, and let {{ person.obj }} say the rest in words."
      failed:
        - helps: [clarity]
          hinders: [doubt]
          almost: "{{ person.nom | capital }} may well have meant something by coming so close, but has left it easy to explain away."
          not-yet: "It is too soon to say that {{ person.nom }} meant anything by coming so close."
          "no": "{{ person.nom | capital }} was probably just being friendly in coming so close."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you did not invent the moment. Something happened, and people do not generally come that near unless they are comfortable with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that people differ about closeness. For one person it takes a week's courage, and another will lean on anybody and never give it a thought."
          close: "You did not imagine it, but you need to know whether it is unusual for {{ person.obj }}. Next time you are in a group, see whether everyone gets the same treatment before you read more into it."
  looks:
    signs:
      - "stare~, staring, eye contact, look~ at me, checking me out, glanc*, smile~|smiling at, wink*, blush*, catch|caught him|her"
      - "look~ over at me, keeps looking, grin~ at me, caught him|her looking, eyeing me, giving me the eye, gaze~|gazing at me, held my gaze"
    unless: ["not|never look~"]
    note: "One look can be an accident, and it is the second, just after being caught, that tends to mean something."
    counsel: "Next time your eyes meet, smile and say hello, since a few words will tell you more than another look."
    avoid: [failed.past, out.openness]
    failed:
      silence:
        with: warmth
        why: "Looks can go on for months without anybody learning anything."
        for: "You have a friendly face to offer, and that is all the encouragement that most people need."
        against: "Silence is the trouble here. If you both glance and both look away, each of you goes home thinking that it was probably nothing."
        close: "So give the next look a warm answer. Hold it for a second, smile, and say hello if you are near enough."
      doubt:
        with: clarity
        why: "A face can show that you were noticed, but hardly ever why."
        for: "You are observant, and people are usually right when they feel that they have caught someone's eye."
        against: "Doubt fills in the rest. The same expression can be shyness, curiosity or a mind on something else, and you cannot tell which by watching."
        close: "So give yourself something better to observe. Ask {{ they.obj }} one easy question, and see whether the talk is kept going."
      ideal:
        with: openness
        why: "It is a long way from catching someone's eye to knowing what they feel."
        for: "You are curious about {{ they.obj }}, and willing to be surprised by what you find."
        against: "Daydreams grow very well on glances. Soon there is a whole story, and the real person has not had a line in it."
        close: "So spend your curiosity on a conversation. Find out one thing about {{ they.obj }} this week that you could not have learnt by looking."
    whole:
      out:
        - helps: [warmth]
          hinders: [silence, doubt]
          "yes": "That look was probably meant for you, and {{ person.nom }} does seem to like you."
          lead: "{{ person.nom | capital }} seems to like you, and that look gave it away."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you can believe your eyes. People choose their words, but their faces tend to get there first."
          against: "Against you was only {{ card.nom }}, the fact that nothing has been said aloud. It {{ deed }}, so you may soon get past the looking stage."
          close: "A look is a good start, but one of you will have to speak. Next time you catch {{ person.its }} eye, smile before you look away. If the smile comes back, hello is quite enough for an opening line."
      failed:
        - helps: [openness]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} may well like you, though one look cannot say how much."
          not-yet: "It will take more than a look to know whether {{ person.nom }} likes you."
          "no": "{{ person.nom | capital }} may not have meant anything by that look, so do not build on it yet."
          lead: "That look from {{ person.obj }} could have been interest, or just a passing thought."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you notice people. A moment of eye contact also makes a hello easier than it was."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for guesswork. A look comes without subtitles, and fondness, shyness and wondering about lunch can all produce much the same face."
          close: "You noticed the look, but only talking will tell you what it meant. When there is a natural chance, make an everyday remark, and see whether {{ person.nom }} keeps the conversation going."
  compliment:
    signs: ["compliment*, said my|i ... nice|cute|pretty|good|beautiful|handsome, call~ me cute|pretty|beautiful|handsome|gorgeous"]
    note: "A compliment means that you were noticed, and the more particular it was, the more noticing went into it."
    counsel: "Pay {{ they.obj }} one particular compliment when you next meet, and notice whether it is brushed off or lingered over."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to like you, and that remark was a way of letting it show."
          lead: "{{ person.nom | capital }} has been noticing you, and the compliment was probably a little bit of flirting."
          for: "{{ card.nom }}, which {{ deed }}, is for you. Most nice things that people think about each other never get said. {{ person.nom | capital }} looked, formed an opinion and then risked saying it out loud."
          against: "Against you was {{ card.nom }}, the urge to explain it away as politeness. By the twentieth replay, any sentence can mean anything. It {{ deed }}, so you can go back to how it sounded the first time."
          close: "Take the compliment as meant, and show that it was welcome. Next time you see {{ person.obj }}, pay one back, something particular and true, and stay for the conversation that follows."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may well like you, but one compliment does not quite settle it."
          not-yet: "It is too soon to tell from that remark whether {{ person.nom }} fancies you."
          "no": "{{ person.nom | capital }} probably meant the compliment, without meaning it as flirting."
          lead: "{{ person.nom | capital }} noticed something about you and said so, and may have meant just that."
          for: "For you is {{ card.nom }}, which {{ deed }}. You made an impression, and it was strong enough to get a mention. That is yours to keep, whatever else was meant."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how much is now resting on a single sentence. Some people say whatever they admire the moment they see it, with no idea that the listener will be up half the night."
          close: "Be pleased by what {{ person.nom }} said, and wait for a second clue before deciding. Start an ordinary chat, and notice who keeps it going. Interest tends to ask questions after the compliment is over."
  slow-texts:
    signs: ["never starts|texts|messages|initiates, not a texter, dry, takes hours|ages|days, on read|delivered, slow repl*"]
    note: "Texting habits are a poor gauge of the heart, but it is fair to want some of the effort to come from {{ person.obj }}."
    counsel: "Leave the next conversation for {{ they.obj }} to start, and give it a week before you draw any conclusion."
    avoid: [failed.silence, failed.others, out.warmth, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to like you, rather more than the texting lets on."
          lead: "The patchy texting looks like a habit, and {{ person.nom }} seems keener than the messages suggest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows somebody who is pleased to hear from you and has no great talent for proving it on a phone."
          against: "Against you was {{ card.nom }}, the gap between the message you hoped for and the one you got. You may have studied some of those replies for longer than they took to write. But it {{ deed }}, and the guessing should soon matter less."
          close: "A person can like you very much and still be poor at texting. Send {{ person.obj }} something easy to answer, with a place and a day in it, and go by that reply."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} probably likes you, but may never text the way you would wish."
          not-yet: "It is too soon to tell from these texts whether {{ person.nom }} is keen or just friendly."
          "no": "The way {{ person.nom }} texts is not enough to count on, as things stand."
          lead: "The texts from {{ person.obj }} could mean shy, busy or lukewarm, and rereading will not tell you which."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are willing to show interest and keep a conversation alive, which is the harder half of texting."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: all that the messages leave out. You end up timing replies and counting words, and the same few lines look promising at lunch and chilly at midnight."
          close: "You have made yourself easy to talk to, and it is fair to want some effort back. Let {{ person.obj }} start the next conversation, and put your phone in another room meanwhile. A text that you did not prompt will tell you most."
  online:
    signs:
      - "snap*, close friends, pinned, story|stories, insta*, liked my, emoji~, kisses, streak, tiktok~, reels, memes, texts me, replies, gc"
      - "followed me back, followed me on, dm|dms|dmed, slid into, comment~ on my, react~ to my, view~ my, likes all my, tag~|tagged me, discord, facebook, heart react*, hearted"
    note: "Signs on a phone cost very little, so they count most when the same attention turns up in person."
    counsel: "Send {{ they.obj }} one message that needs a real answer, and see whether it grows into a conversation or a plan."
    avoid: [failed.others, failed.past, out.clarity]
    failed:
      doubt:
        with: clarity
        why: "A tap on a screen can mean a great deal or nothing at all."
        for: "You know how these apps work, and how often you press things yourself without much thought."
        against: "Doubt thrives on a phone, because there is always one more thing to check. None of it comes with a face or a tone of voice."
        close: "So count only what takes some effort. For a week, ignore the likes and lists, and notice whether {{ they.nom }} will start a real conversation."
      silence:
        with: openness
        why: "You are on {{ person.its }} screen, but that is not yet the same as talking."
        for: "You have an easy way in. Anything that {{ they.nom }} might post is a reason to say something."
        against: "Silence is very comfortable online. Two people can watch each other for months, each waiting for the other to type."
        close: "So use the opening that you have. Answer the next post that interests you with a real question, and see how much comes back."
      ideal:
        with: warmth
        why: "One small sign online is being asked to prove rather a lot."
        for: "You are warmer in person than any profile can show, and that is what {{ they.nom }} would really be choosing."
        against: "Hope can make a declaration out of something that took a second. Then the next day, when nothing follows, feels like a snub."
        close: "So give {{ they.obj }} a chance to like you away from the phone. Suggest one small thing to do together, and go by the reply."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to like you, and finds it easiest to show it online."
          lead: "What {{ person.nom }} is doing online looks like a low-risk way of getting your attention."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being singled out. Somebody with a phone full of other people thought of you in particular."
          against: "Against you was {{ card.nom }}, the worry that a tap on a screen means nothing. But it {{ deed }}. People who like someone usually start with whatever is least embarrassing."
          close: "It is a small sign, but it was meant for you. Answer the next thing you see from {{ person.obj }} online with actual words, including a question, and give it a chance to become a conversation."
      failed:
        - helps: [openness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may well like you, but so far is only hinting at it online."
          not-yet: "It is too soon to tell from an app whether {{ person.nom }} likes you in that way."
          "no": "What {{ person.nom }} does online is not enough to say that {{ they.nom }} would like to be more than friends."
          lead: "What {{ person.nom }} does online shows that you have been noticed, but not much more than that."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you are already in touch, so a message from you would need no excuse."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against reading too much into a notification. People do these things half asleep, with far less thought than goes into decoding them."
          close: "One real conversation will tell you more than a month of online clues. Send {{ person.obj }} an ordinary question about something you both like, just once, and see whether you get a question back."
  was-it-date:
    signs: ["was it|that a date, hung out, talked for hours, for <number> hours, all night"]
    note: "Nobody gives hours to company that they do not enjoy, whatever name they put to it afterwards."
    counsel: "Suggest doing it again, and this time call it a date, so that neither of you has to guess."
    avoid: [failed.others, failed.past, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "That sounds like a date, and {{ person.nom }} seems to be hoping that you think so too."
          lead: "{{ person.nom | capital }} seems to mean this as a date, and to be shy of using the word."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to the plain fact of time set aside for you. People with full lives and perfectly good sofas do not do that by accident."
          against: "Against you was {{ card.nom }}, the casual wording. Keeping it vague lets a nervous person go home with their pride whatever happens, and you may be doing the same. But it {{ deed }}, and the vagueness looks unlikely to last."
          close: "Wanting your company counts for more than what anybody calls it. When you are next saying goodbye, tell {{ person.obj }} that you would like to do this again, as a date."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "It is very nearly a date, but you or {{ person.nom }} will have to say so."
          not-yet: "It is too soon to call it a date, and {{ person.nom }} may not have decided either."
          "no": "Take it as hanging out rather than a date, unless {{ person.nom }} says otherwise."
          lead: "{{ person.nom | capital }} wants your company, but has left it open whether this counts as a date."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Whatever this is called, it means time together by choice, and that is a good place to start."
          against: "Against you is {{ card.nom }}, which {{ deed }}: nobody has used the word. Friends and hopeful people go to exactly the same places, so you are left hunting for clues in who pays and how long the goodbye takes."
          close: "You can be sure of the company, but only {{ person.nom }} can tell you whether it is a date. At an easy moment, say that you had been wondering. Said with a smile, that leaves room for either answer."
  work:
    signs:
      - "coworker, co worker, colleague, at|from work, office, from finance|accounts|hr|marketing, standup, work crush"
      - "work weird|awkward, workmate, work mate|friend|bestie, we work together, i work with, on my shift, in my department, teams message~, on slack"
    note: "At work everyone has reason to be both pleasant and careful, so look for conversations that the job did not require."
    counsel: "Suggest one coffee away from work, in a way that is easy to turn down, and let that answer stand."
    avoid: [failed.past]
    failed:
      others:
        with: clarity
        why: "Nobody behaves quite naturally with colleagues looking on."
        for: "You know how {{ they.nom }} would normally deal with people at work, so you can spot a difference."
        against: "Other people notice everything in a workplace, and talk. That is reason enough for {{ they.obj }} to be guarded, whatever lies underneath."
        close: "So judge by the moments without an audience. Keep your wondering from your colleagues, and notice how {{ person.nom }} is when it is just you two."
      doubt:
        with: openness
        why: "Getting on well at work can feel very like attraction, and sometimes is."
        for: "You are interested in {{ they.obj }} beyond the job, and can show it in ways that any colleague could."
        against: "The doubt will last as long as work gives you both a reason to talk. You cannot tell what is chosen from what comes with the day."
        close: "So try a subject that has nothing to do with the job. Ask about {{ they.its }} weekend, and see whether yours is asked about in return."
      haste:
        with: steadiness
        why: "With a job involved, {{ person.nom }} has good reason to go slowly."
        for: "You will keep crossing paths, and being good to work with is an attraction in itself."
        against: "Haste costs more here than elsewhere. After a question asked too soon, you would both still have to turn up on Monday."
        close: "So let it build at a working pace. Share a lunch or a break first, and see whether {{ they.nom }} will suggest the second."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, silence]
          "yes": "{{ person.nom | capital }} does seem to like you as more than a colleague."
          lead: "It looks as if {{ person.nom }} likes you, and is being careful because you work together."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the attention that the job does not require. Work gives people every excuse to be brief, so the extra minutes count."
          against: "Against you was {{ card.nom }}, the need to stay professional with colleagues looking on. It {{ deed }}, so the signals may get clearer. At work, even a keen person says everything in a way that can be taken back."
          close: "The interest looks real, and the workplace explains the caution. If neither of you manages the other, suggest a coffee outside the building, in a way that is easy to turn down."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} may well like you, but seems wary of showing it at work."
          not-yet: "It is too soon to tell whether {{ person.nom }} likes you as more than a colleague."
          "no": "For now, {{ person.nom }} seems to like you as a colleague rather than romantically."
          lead: "The signals from {{ person.obj }} are hard to read because work makes people both friendly and guarded."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. Working together lets you get to know each other on ordinary days, with nobody dressed up for a date."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the job itself. Colleagues have good reason to be pleasant, and on a dull afternoon pleasant can look a great deal like flirting."
          close: "Getting on well at work will not tell you what {{ person.nom }} would choose after hours. Mention something you are doing at the weekend, and see whether it is remembered on Monday. Leave it there if it is not."
  neighbour:
    signs:
      - "neighbour, neighbor, next door"
      - "across the hall|landing, in my building, lives upstairs|downstairs|opposite, flat|apartment above|below, down the hall"
    note: "Neighbours have every excuse for a passing word, so notice whether the chats last longer than they need to."
    counsel: "Next time you meet outside, stop for a proper chat, and mention that the kettle is on if it goes well."
    avoid: [failed.others, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Your neighbour does seem to like you, and as more than someone who lives nearby."
          for: "{{ card.nom }}, which {{ deed }}, is the warmth in those passing hellos. A neighbour can get away with a nod for years, so anything more is done by choice."
          against: "Against you was {{ card.nom }}, the caution of two people who will see each other tomorrow whatever happens. It {{ deed }}, and things should get easier. Nobody flirts boldly that close to their own front door."
          close: "The liking looks real, and living so near would explain why it is careful. Next time you meet outside, stop for a proper chat, and see whether {{ person.nom }} is in any hurry to go in."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          almost: "Your neighbour may well have a soft spot for you, but is keeping it neighbourly."
          not-yet: "It is too soon to tell whether your neighbour fancies you or is just friendly."
          "no": "For now, {{ person.nom }} seems to like you as a neighbour rather than romantically."
          for: "For you is {{ card.nom }}, which {{ deed }}. You live close enough to be a familiar face, and you never need an excuse to say hello."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much can be read into simply living nearby. You are bound to keep meeting, and a good neighbour does many of the same things as an admirer."
          close: "Seeing each other so often makes it easy to talk and hard to tell. Mention a local place you like, and see whether {{ person.nom }} suggests going. If not, you can both still take the bins out in comfort."
  friend:
    signs: ["my best? friend|mate like~|fancy|into|have, guy|girl friend, as a friend, more than a? friend~"]
    note: "With a friend the liking is already certain, and the only question is what kind."
    counsel: "Suggest something that the two of you would not normally do as friends, and notice whether it feels different."
  class:
    signs:
      - "lab partner, classmate, my class, in class, at school, lecture~, dance partner, walking group, choir, club, gym, church"
      - "coursemate, course mate, on my course, my seminar, study group|partner|buddy, in my year, in my maths|math|english|chemistry|biology|history|science|art|french|spanish|yoga|pottery class, teammate, bandmate, at rehearsal~, youth group"
    note: "Seeing each other regularly gives you time to find out, and the minutes before and after are the telling ones."
    counsel: "Next time you are both there, be slow to leave, and see whether {{ person.nom }} stays to talk."
    avoid: [failed.past]
    failed:
      others:
        with: warmth
        why: "You mostly see {{ person.obj }} in company, where people keep such things to themselves."
        for: "You are a familiar and friendly face there, so nobody would think it odd if you stopped to talk."
        against: "Other people are always within earshot, and a group soon notices a pair. That can make {{ they.obj }} careful to treat you like everyone else."
        close: "So take your friendliness a few steps beyond the group. Walk out together next time, and see whether {{ they.its }} manner changes."
      doubt:
        with: clarity
        why: "Being thrown together makes it hard to tell liking from habit."
        for: "You see {{ they.obj }} often enough to know what is usual, and would notice something that was not."
        against: "The doubt comes from never having to seek each other out. You would meet anyway, so meeting proves nothing."
        close: "So look for a sign that the routine cannot explain. Mention something that you are doing on another day, and see whether {{ they.nom }} would like to come."
      delay:
        with: openness
        why: "There is always next time, so nothing ever has to be said."
        for: "You already have something in common, which spares you the hardest part of starting a conversation."
        against: "Delay comes easily when the next meeting is certain. Months can pass pleasantly, and leave you knowing no more than you do today."
        close: "So use what you share as a way to something more. Next time, suggest a drink or a bite to eat afterwards."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} does seem to like you, and as more than just one of the group."
          for: "Your ally is {{ card.nom }}, which {{ deed }}. It stands for turning up to the same place, time after time. You have been seen on ordinary days, without trying, and that is when most likings start."
          against: "Against you was {{ card.nom }}, the audience. With others around, anybody keeps their interest looking casual. But the card {{ deed }}, so things should get easier to read."
          close: "You have got to know each other in company, and you can find out more the same way. While everyone is packing up, ask {{ person.obj }} about something unconnected with why you are both there."
      failed:
        - helps: [steadiness]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} probably does like you, though so far perhaps only as good company."
          not-yet: "It is too early to say whether {{ person.nom }} likes you as more than one of the group."
          "no": "{{ person.nom | capital }} seems to like you as a friend in the group, and no more than that for now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for time. You will be in the same place again without anybody having to arrange it, so nothing needs deciding in a rush."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that people who meet regularly grow friendly as a matter of course. It is hard to tell being chosen from being nearby."
          close: "You will have plenty more chances to find out whether you are special. Chat as usual, and notice whether {{ person.nom }} comes to find you when it would be easier to talk to somebody else."
  friendly:
    signs:
      - "just being? friendly|nice|polite, imagining, reading too much|into, delulu, delusional, in my head"
      - "good manners, and polite, just|only kind|friendly|polite|nice, nice|friendly to|with everyone, like that with everyone, wishful thinking, kidding myself, misread*, being nice or, friendly or, overthinking"
    note: "A friendly person is much the same with everyone, so the test is whether you are treated differently."
    counsel: "Be a little more than friendly, just once, and see whether {{ they.nom }} will do the same."
    failed:
      doubt:
        with: clarity
        why: "What you have seen so far would fit either answer."
        for: "You are checking your own impression, which is the best guard against wishful thinking."
        against: "Doubt makes you argue both sides. Whatever looked hopeful at the time gets explained away later, until you feel silly for having wondered."
        close: "So separate what happened from what you made of it. Write down three things that {{ they.nom }} actually said or did, and read them in a week."
      silence:
        with: warmth
        why: "Friendliness is as far as most people will go without some encouragement."
        for: "You like {{ they.obj }}, and it would take very little for that to show."
        against: "Silence keeps you both on safe ground. If each of you is careful to seem merely friendly, there is nothing for either to notice."
        close: "So be one degree warmer than politeness requires. Say that you always enjoy seeing {{ they.obj }}, and listen to what comes back."
      ideal:
        with: support
        why: "It is hard to be a fair witness when you hope for one answer."
        for: "You probably know someone level-headed, who likes you too much to tell you only what you want to hear."
        against: "Wishing picks out the promising moments and drops the ordinary ones. That does not make you wrong, but it does leave you with half the evidence."
        close: "So get a second opinion. Tell that friend the whole story, dull parts included, and ask whether it sounds like more than good manners."
    whole:
      out:
        - helps: [clarity]
          hinders: [doubt]
          "yes": "You are probably not imagining it. {{ person.nom | capital }} does seem to be more than just friendly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It vouches for your instinct. You have met plenty of friendly people without needing to consult a pack of cards about them."
          against: "Against you was {{ card.nom }}, the voice telling you not to flatter yourself. It {{ deed }}, happily. That voice means to save you from embarrassment, and would say the same whatever the evidence."
          close: "Trust what you noticed over your fear of being wrong. You can test it without confessing anything. Give {{ person.obj }} a compliment slightly more personal than usual, and watch how it lands."
      failed:
        - helps: [clarity]
          hinders: [ideal]
          almost: "{{ person.nom | capital }} may be a bit more than friendly, though perhaps less than you hope."
          not-yet: "It is too soon to say that {{ person.nom }} is being more than friendly."
          "no": "{{ person.nom | capital }} is probably just being friendly, at least for now."
          for: "To your credit is {{ card.nom }}, which {{ deed }}. It stands for the honesty to ask whether you might be wrong. People who are really fooling themselves seldom think of that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for wishful thinking. When you like someone, you remember every warm moment and forget the ordinary ones, so the evidence always looks promising."
          close: "You are honest enough to check whether you are imagining it. Think of the three best signs {{ person.nom }} has given you, and picture each coming from somebody you do not fancy. Count only those that would still surprise you."
  type:
    signs:
      - "his|her|their type, attractive, attracted, i am pretty|cute|hot, find me pretty|cute|hot"
      - "think~ i am beautiful|handsome|fit|gorgeous|sexy|good, find~ me beautiful|handsome|fit|sexy, like~ how i look, like~ the way i look"
    "yes": "{{ person.nom | capitalize }} does seem to find you attractive."
    almost: "You probably appeal to {{ person.obj }} more than has been let on."
    not-yet: "{{ person.nom | capitalize }} may have noticed you, but it is too early to call it attraction."
    "no": "For now, the cards see friendliness from {{ person.obj }} rather than attraction."
    note: "Who appeals to us is much less a matter of type than people think, and often changes on acquaintance."
    counsel: "Wear whatever you feel most yourself in when you next see {{ they.obj }}, and notice whether the attention lingers."
    avoid: [failed.others, out.clarity]
    failed:
      ideal:
        with: warmth
        why: "Attraction is seldom decided at a glance, or once and for all."
        for: "Your face comes alive when you are enjoying someone's company, which no mirror has ever shown you."
        against: "An imagined ideal is a hard rival. It is easy to invent the person {{ they.nom }} would prefer, and then to count the ways in which you differ."
        close: "So let {{ they.obj }} see you enjoying yourself, and leave the comparing alone. Next time you meet, talk about something that you love."
      doubt:
        with: support
        why: "Nobody is a good judge of their own effect on other people."
        for: "You have friends who see you as others do, moving and talking and laughing."
        against: "Self-doubt turns every neutral moment into a verdict on your looks. One person's taste could never be that, whichever way it fell."
        close: "So take a fairer opinion with you when you see {{ they.obj }}. Ask a friend what is most attractive about you, and believe the answer."
      silence:
        with: openness
        why: "People seldom say whom they find attractive until it feels safe to."
        for: "You can give a compliment lightly, and that makes it easier for somebody to return one."
        against: "Silence on the subject tells you very little. {{ they.nom | capitalize }} would probably keep quiet either way, just as most people do."
        close: "So open the subject in a small way. Tell {{ they.obj }} that something suits {{ they.obj }}, and see what is said in return."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "The cards think {{ person.nom }} does find you attractive, and more so than you would guess."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how you look when you are talking or laughing. Other people get that version all the time, and you have hardly ever seen it."
          against: "Against you was {{ card.nom }}, the habit of standing at the mirror and going through your faults. But it {{ deed }}, and nobody else has ever looked at you like that."
          close: "You are more attractive in conversation than any mirror can show you. Next time you are likely to see {{ person.obj }}, wear something you feel comfortable in, and then forget about how you look."
      failed:
        - helps: [warmth]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} probably does find you attractive, and may do so more as you get to know each other."
          not-yet: "It is too early to tell whether {{ person.nom }} is attracted to you."
          "no": "{{ person.nom | capital }} may not see you in that way for now, and that is no verdict on your looks."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for your own kind of good looks, the face and voice and manner together, which some people will prefer to anyone else's."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for personal taste, which is as unreasonable about people as it is about olives. Nobody chooses what they like."
          close: "You are attractive whether or not you are one person's type, so change nothing to suit a guess. Be the way you are with your friends, and notice whether {{ person.nom }} finds reasons to hang around."
  flirting:
    signs:
      - "flirt*, hitting on"
      - "rizzing me, chatting me up, chat~ me up, coming on to me, coming onto me, hit on me, making a pass, putting the moves"
    "yes": "That does look like flirting."
    almost: "That is probably flirting, of a kind that could be denied."
    not-yet: "{{ person.nom | capitalize }} may be testing the water, but it is too early to call it flirting."
    "no": "For now, the cards see friendliness from {{ person.obj }} rather than flirting."
    note: "Flirting is meant to leave some doubt, so that either of you can back out without embarrassment."
    counsel: "Flirt back a little, if you would like to, and see whether {{ person.nom }} goes a step further or changes the subject."
    avoid: [failed.past]
    failed:
      doubt:
        with: clarity
        why: "Some people flirt with one person, and some with the whole world."
        for: "You have a good ear for tone, and something in {{ they.its }} manner caught it."
        against: "The doubt is whether that tone is kept for you. Replaying the words will not tell you, since the same ones serve for charm and for courtship."
        close: "So turn that ear to how {{ person.nom }} talks to somebody else. If it sounds just the same, enjoy it as charm."
      silence:
        with: warmth
        why: "Flirting goes no further until somebody answers it."
        for: "You can be playful and kind at once, so a reply from you need embarrass nobody."
        against: "Keeping quiet is natural when you are unsure what was meant. But if {{ they.nom }} did mean it, your caution will have looked like a polite no."
        close: "So if it is welcome, give a warm answer of about the same size. Return the next compliment, and see what {{ they.nom }} will do with it."
      haste:
        with: steadiness
        why: "Even real flirting is often enjoyed for its own sake at first."
        for: "You can take a playful remark in your stride, without needing it to be a promise."
        against: "Rushing to ask what it means would probably end the game. Put on the spot, nearly everybody says that they were only joking."
        close: "So enjoy it at its own pace for a few weeks. Take it seriously when it comes with a day and a place."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt]
          "yes": "{{ person.nom | capital }} does seem to be flirting with you, and enjoying it."
          for: "On the side of flirting is {{ card.nom }}, which {{ deed }}. It is the playfulness you picked up on, that bit of extra effort which ordinary manners never require of anybody."
          against: "Against it was {{ card.nom }}, your suspicion that it was all just friendliness. But the card {{ deed }}. Flirting is meant to be deniable, so that nobody has to be embarrassed, and feeling unsure is a normal side effect."
          close: "People do not go to that much trouble just to be polite. If it is welcome, answer {{ person.its }} next bit of nonsense with some of your own. Anyone who was flirting will be visibly pleased."
      failed:
        - helps: [warmth]
          hinders: [others]
          almost: "{{ person.nom | capital }} may well be flirting, though possibly more for fun than with a plan."
          not-yet: "It is too soon to say that {{ person.nom }} is flirting. So far it could just be high spirits."
          "no": "{{ person.nom | capital }} is probably being friendly rather than flirting."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you are fun to talk to, the sort of person who brings out the playful side in people."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for everybody else who may get the same sparkle. Some people are like that with the whole room, and would be astonished to hear it had been taken personally."
          close: "You are clearly good company, but that does not yet mean you have been singled out. Next time you are in a group, notice whether {{ person.nom }} talks to you differently from the rest. That is where any flirting will show."
        - helps: [openness]
          hinders: [doubt, haste]
          almost: "{{ person.nom | capital }} was probably flirting, in the cautious way that can be taken back."
          not-yet: "Wait and see whether {{ person.nom }} does it again before you call it flirting."
          "no": "{{ person.nom | capital }} may not have meant it as flirting, and there is too little to go on."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your ear for a change of tone. Real flirting would not be wasted on you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against building a case on so little. A tease or a compliment can slip out of anyone in a good mood. Someone who is flirting comes back for another go."
          close: "You may have heard right, but you need to hear it twice to be sure. Be friendly, say nothing you would blush over, and leave the next move to {{ person.obj }}."
  seeks-out:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} seems to be finding reasons to be near you on purpose, and the real reason is you."
          lead: "The cards read it as {{ person.obj }} wanting to be near you and needing an excuse."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the plain fact that people put themselves near those they like. They can be careful about what they say, but their feet give them away."
          against: "{{ card.nom }} stood against you, as the thought that it might all be coincidence. But it {{ deed }}. There is always an innocent explanation, because a shy person makes sure to have one ready."
          close: "When someone could be anywhere and ends up beside you, it is fair to feel chosen. If you like having {{ person.obj }} there, be the one who goes over next time, with an excuse just as thin."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably does come near you on purpose, though it may not be a crush yet."
          not-yet: "It is too soon to say that {{ person.nom }} comes your way out of more than friendliness."
          "no": "{{ person.nom | capital }} may just find you easy to be near, without meaning anything romantic."
          lead: "{{ person.nom | capital }} seems comfortable near you, and has not yet shown whether there is more to it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. Nobody picks a spot near someone they would rather avoid, so you can at least take it that you are good company."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that habit, friendship and a crush all look alike from the next seat. So far you have mostly where {{ person.nom }} turns up to go on, and very little that has been said."
          close: "Having {{ person.obj }} nearby gives you the chance to talk, and talk will tell you more. Next time, mention something you are looking forward to, and see whether you are asked about it afterwards."
  using-me:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, means]
          "yes": "{{ person.nom | capital }} seems to like you for yourself, and whatever comes with you is a bonus."
          lead: "The cards lean towards {{ person.obj }} enjoying your company, and that is easily seen with the perks left out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your company. Most handy things can be had from several people, and it is you that {{ person.nom }} keeps coming to."
          against: "Against you was {{ card.nom }}, the suspicion that you are merely useful. It is a fair thing to wonder, and it costs nothing to find out. The card {{ deed }}, so you should not be wondering for long."
          close: "You can have something to offer and still be the main attraction. Suggest a short walk with just the two of you and no perks attached, and see how readily {{ person.nom }} says yes."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, doubt]
          almost: "{{ person.nom | capital }} probably does like you, but is enjoying the perks as well."
          not-yet: "It is too soon to tell whether {{ person.nom }} likes you or what comes with you."
          "no": "For now, {{ person.nom }} may be keener on the perks than on anything romantic."
          lead: "The attention from {{ person.obj }} is hard to read while there is always something to be had from it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You share what you have, and you have kept your wits about you while doing it. Neither is anything to regret."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for convenience. Anyone can be charming while getting something they want, so those moments tell you very little about how {{ person.nom }} feels."
          close: "Being generous is a fine thing, but it makes it hard to see what you are liked for. Next time, turn up with nothing to offer except conversation, and notice whether {{ person.nom }} stays just as long."
  with-everyone:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} may be friendly with everyone, but seems to like you in particular."
          lead: "{{ person.nom | capital }} has charm for everyone, and the cards read something more attentive in your share."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for attention, which is scarcer than charm. Even someone who smiles at the whole room only remembers what a few people said."
          against: "Against you was {{ card.nom }}, the thought that you are just one of the crowd. But it {{ deed }}. Friendly people have crushes too, and a terrible time getting anyone to notice."
          close: "What everyone else gets matters less than what is kept for you. Catch {{ person.obj }} away from the others for a few minutes, and see whether the talk slows down and gets more personal."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, ideal]
          almost: "{{ person.nom | capital }} may have a soft spot for you, though it is hard to see among all that friendliness."
          not-yet: "It is too soon to say that {{ person.nom }} treats you differently from everyone else."
          "no": "{{ person.nom | capital }} is probably like that with everyone, so do not take the charm alone as a sign."
          lead: "The warmth from {{ person.obj }} looks real, but so far it may be the kind that everyone gets."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have enjoyed the attention and still had the sense to look round and see who else was getting it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: an easy manner. Some people make whoever is in front of them feel like the favourite. They mean it, too, and then the next person comes in."
          close: "Since the smiles go to everyone, judge by what takes some effort. Mention something the two of you might do, and see whether {{ person.nom }} brings it up again without being reminded."
  fishing:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} probably brought up the subject of who is single because of an interest in you."
          lead: "{{ person.nom | capital }} most likely raised the subject of being single to find out whether there is a chance with you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity with a purpose. Who is free and who likes whom is exactly what a person wants cleared up before risking anything."
          against: "Against you was {{ card.nom }}, the thought that it was only chat. But it {{ deed }}. Fishing is supposed to look like chat, and if nothing followed, that may have been all the day's courage used up."
          close: "It sounds enough like a hint for you to drop one back. If you are interested, return to the subject of being single with {{ person.obj }}, and mention that you have a free afternoon coming."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} may well have been fishing, though without being ready to do anything about it."
          not-yet: "It is too soon to take that talk of who is single as a hint from {{ person.obj }}."
          "no": "{{ person.nom | capital }} may only have been making conversation about love lives, with no hint intended."
          lead: "{{ person.nom | capital }} may have raised the subject out of interest or plain curiosity, and nothing yet shows which."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. The talk between you has got as far as love lives, so you can be a little personal without its seeming to come from nowhere."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against hanging too much on a few words. Who is single is a favourite topic of admirers, but also of friends, matchmakers and the merely nosy."
          close: "The subject is open now, so you need not guess why it came up. Next time {{ person.nom }} mentions it, say, “Any particular reason?” and see whether an invitation follows."
  real-me:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "{{ person.nom | capital }} looks likely to like the real you, and may even prefer it to the polished version."
          lead: "{{ person.nom | capital }} has probably seen more of the real you than you think, and liked it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you cannot edit: your humour, your opinions, the things you get excited about. Those have been getting through all along."
          against: "Against you was {{ card.nom }}, the belief that the presentation is doing all the work. But it {{ deed }}. What you take such care to hide is often what makes another person relax, being just as worried about their own."
          close: "The part of you that is most likeable does not come off with the polish. Let {{ person.obj }} see one thing that you would usually tidy away, and do not apologise for it first."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may well like the real you, once you have let a bit more of it show."
          not-yet: "{{ person.nom | capital }} has not seen enough of the unpolished you for either of you to know."
          "no": "The cards cannot promise how {{ person.nom }} will feel, but the real you needs no improving."
          lead: "How {{ person.nom }} takes to the real you will stay a guess while only your best side is showing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be liked as you are, and that is the only kind of liking you can ever put your feet up in."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the carefully presented you. It is hard work to keep up, and whenever it gets a compliment, you wonder whether the compliment counts."
          close: "You will only believe that you are liked for yourself by showing a little more of yourself. Try it with {{ person.obj }} at your own pace, starting with something minor, and notice whether you feel easier afterwards."
  jealous:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "That flash of jealousy does suggest that {{ person.nom }} likes you as more than a friend."
          lead: "It looks as though {{ person.nom }} minded the thought of you with someone else, and was surprised to."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the reaction that gets out before the face is ready. A friend with no stake in it would just have asked for the gossip."
          against: "Against you was {{ card.nom }}, the doubt about whether you saw it at all, since it was so quickly covered up. But it {{ deed }}, and clearer signs should follow."
          close: "A jealous moment is a clue, and kindness will tell you more than another one would. If you are interested and free, suggest something for just you and {{ person.obj }}, and leave other names out of it."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, silence]
          almost: "That reaction may mean that {{ person.nom }} likes you, but it needs something warmer to back it up."
          not-yet: "It is too soon to say that {{ person.nom }} likes you on the strength of a jealous look."
          "no": "Do not count on that jealousy meaning that {{ person.nom }} wants to be with you."
          lead: "Something bothered {{ person.obj }} about sharing your attention, and it may or may not be romantic."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You pay close attention, and you probably did see a change of mood. You matter enough to cause one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that not wanting to lose someone is different from wanting them. People also go stiff when they feel left out, or have simply enjoyed being your favourite."
          close: "You are good at noticing, so notice what {{ person.nom }} does when there is no rival in sight. Resist mentioning someone else as a test, and see whether you are sought out on an ordinary day."
  kissed:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "It looks as though {{ person.nom }} meant it, and likes you in broad daylight too."
          lead: "What happened that night seems to have been on {{ person.its }} mind beforehand, and to be there still."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a liking that got its chance. A late night makes people braver, but out of everybody there it was you that the bravery went to."
          against: "Against you was {{ card.nom }}, the sober silence afterwards, in which each of you has the same excuse ready in case the other regrets it. But it {{ deed }}, and the excuse may not be needed."
          close: "The feeling looks real, and an ordinary afternoon would prove it. Ask {{ person.obj }} for a coffee, with nothing stronger on the table, and see if you still end up sitting close."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "It probably meant something to {{ person.obj }}, though not yet enough to say so sober."
          not-yet: "It is too soon to say that {{ person.nom }} likes you until you have seen it by day."
          "no": "Do not count on that night meaning as much to {{ person.obj }} as you would like it to."
          lead: "For {{ person.obj }} it may have been a lovely moment, without any plan behind it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There was an attraction, and you did not dream it. You also know that you want more than the after-midnight version."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the occasion. The hour and the mood do a lot of the work, and people can be entirely sincere until about breakfast. It is no reflection on you."
          close: "You deserve to be liked sober, so let that be the test. Be friendly to {{ person.obj }} and watch for a message or a plan made in the daytime, before you give the next late night any credit."
  close-to-home:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "It does look as though {{ person.nom }} likes you, and is being careful because of who you both know."
          lead: "There seems to be more than politeness in how {{ person.nom }} treats you, kept in check by the connection."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for attention that goes beyond duty. Somebody in that position need only say hello and pass the crisps, so anything more is voluntary."
          against: "Against you was {{ card.nom }}: the person in the middle, who makes every signal deniable. You have had to wonder if you are only being treated as part of the set. But the card {{ deed }}, and the difference should get clearer."
          close: "You are probably not imagining it, and you need do nothing about it in a hurry. Ask yourself whether the attention is welcome, and what the person you have in common would make of it."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "There may be a liking on {{ person.its }} side, though the connection between you could keep it unspoken."
          not-yet: "It is too soon to tell whether {{ person.nom }} likes you or is just at home with you."
          "no": "Do not assume that {{ person.nom }} fancies you, since the connection would explain the friendliness."
          lead: "With someone so close to your circle, {{ person.its }} warmth could be either kind."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You get to see each other naturally, with no effort and no best behaviour, so there is no rush to find out."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the person you have in common. You came already approved, which makes for an easy, teasing manner that looks very like flirting. And a wrong guess would be known in two households by the evening."
          close: "Since you will keep meeting, you can let time answer this. Carry on as usual with {{ person.obj }}, and try the theory on a sensible friend from outside that circle."
  text-kiss:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to like you, and the way the messages have been going bears it out."
          lead: "Taken with the rest of your chat, that little change in {{ person.its }} texting looks like someone getting comfortable with you."
          for: "For you is {{ card.nom }}, which {{ deed }}: the fact that {{ person.nom }} is writing to you at all. People loosen up in their messages when they enjoy who is at the other end."
          against: "Against you was {{ card.nom }}, the urge to study one text as if there would be an exam on it. But it {{ deed }}, and you should soon have more to go on than a few taps of a thumb."
          close: "There is enough warmth in the whole conversation that no single message has to prove it. Make your next reply to {{ person.obj }} a shade fonder than usual, and send it after reading it only once."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} may well like you, but it will take more than that one message to be sure."
          not-yet: "It is too soon to tell how {{ person.nom }} feels from one little change in a text."
          "no": "Do not read {{ person.its }} feelings into that one message. It may mean nothing either way."
          lead: "That detail in {{ person.its }} message could mean something or nothing, and the next few will tell you more."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You and {{ person.nom }} are talking, and often enough for you to notice when something is different."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much you are asking of a text. What you have been studying all day may have been sent in three seconds from a bus stop. Some people sign off more tenderly to their dentist than others do to the love of their life."
          close: "A week of messages will give you a better answer than rereading this one. Reply as you normally would, and notice whether {{ person.nom }} asks you things and keeps the chat going."
  hoodie:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "It does look as though {{ person.nom }} likes you, and is in no hurry to have everything back with its owner."
          lead: "Having a belonging in the wrong hands gives {{ person.obj }} a reason to see you again, and that seems to be welcome."
          for: "For you is {{ card.nom }}, which {{ deed }}: the pleasure of wearing or holding on to something of each other's. People generally keep good track of their things, except around someone they like."
          against: "Against you was {{ card.nom }}, the suspicion that it was only cold weather or a bad memory. But it {{ deed }}, and that explanation is wearing thin. It takes just one message to get a thing back, if getting it back is the point."
          close: "Accident or not, you have been handed the perfect excuse to meet. Tell {{ person.obj }} that the handover will have to involve a hot drink, and see how quickly a day is found."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} may well like you, though something borrowed or left behind is only half a hint."
          not-yet: "It is too soon to say that {{ person.nom }} likes you, going only by who has whose things."
          "no": "Do not take something lent or left behind as proof that {{ person.nom }} likes you in that way."
          lead: "Whatever was lent or left shows that {{ person.nom }} is at ease with you, and leaves the rest open."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You two are comfortable enough for belongings to wander between you, and that does not happen with just anybody."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: there is a dull explanation too. People get cold, people are kind, and some leave a trail of possessions across the whole town. You may be the only one who has given it a thought since."
          close: "You will learn more from giving it back, or getting it back, than from wondering. Mention it lightly to {{ person.obj }}, and notice whether the handover takes ten seconds or turns into an afternoon."
  will-they-ever:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} could well come to like you in that way, given time and no pressure."
          lead: "If {{ person.its }} feelings for you grow, it will be gradually, through enjoying your company."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you are like once somebody knows you. Plenty of people feel nothing special at first, and then catch themselves looking round to see whether you laughed."
          against: "Against you was {{ card.nom }}, the thought that it would have happened by now. But it {{ deed }}, and there seems to be time. You got there first, and somebody nearly always does."
          close: "Feelings have the best chance of growing when nobody keeps checking on them. Enjoy whatever time you naturally have with {{ person.obj }}, notice whether you get asked for more, and take any clear answer at its word."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, delay]
          almost: "{{ person.nom | capital }} may grow fonder of you, though perhaps not as fast or as far as you hope."
          not-yet: "There is no sign yet of {{ person.obj }} coming to like you in that way."
          "no": "Do not count on {{ person.its }} feelings changing, and do not take that as a measure of you."
          lead: "Whether {{ person.nom }} comes to like you is not something you can bring about by trying harder."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see what is lovely in someone before getting anything back, and that is a generous way to be."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the idea that enough patience must be rewarded. Attraction keeps no record of effort. Meanwhile “maybe one day” can fill months, because there is never a morning when it is proved wrong."
          close: "You can go on liking {{ person.obj }} without putting your life on hold for an answer. Make a plan this week with people who are already glad of you, and leave any next move to {{ they.obj }}."
  hint:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "That does look like a hint, and {{ person.nom }} is probably hoping you will pick up on it."
          lead: "{{ person.nom | capital }} seems to be hinting, and waiting to see what you do with it."
          for: "{{ card.nom }}, which {{ deed }}, says you heard right. Of all the people who could have been told, it was you. Remarks that sound so casual have often been rehearsed."
          against: "Against you was {{ card.nom }}, the fear of looking silly if it meant nothing. The same fear is why people hint in the first place. It {{ deed }}, so one of you may soon be plainer."
          close: "A hint needs only a slightly bigger hint in return. Bring the subject up again with {{ person.obj }}, smile, and ask, “Did you have anyone in mind?”"
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} probably was hinting, but may laugh it off if you make too much of it."
          not-yet: "It is too soon to call that a hint, so see whether {{ person.nom }} drops another."
          "no": "{{ person.nom | capital }} may just have been chatting, with no hint intended this time."
          lead: "{{ person.nom | capital }} may have been hinting or just being friendly, and it could still be read either way."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are paying attention, and have been handed an easy subject to come back to."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how much you may want it to mean something. A good hint is made to sound exactly like an ordinary remark. Unfortunately, so is an ordinary remark."
          close: "You can find out without putting much at stake. Mention it lightly to {{ person.obj }} once, as a friendly question. If it was a hint, you will get an eager answer, and if not, you were only making conversation."
  used-to:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          "yes": "It looks as though {{ person.nom }} really did like you then, and some of that feeling is still there."
          lead: "{{ person.nom | capital }} seems to have had a real soft spot for you, and may never quite have lost it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a liking that has kept well. A crush that never got its chance has had nothing to spoil it, and whatever was appealing about you then has hardly gone away."
          against: "Against you was {{ card.nom }}, the thought that you missed your moment. But it {{ deed }}. These things are always obvious afterwards, and at the time they look remarkably like someone being friendly."
          close: "What {{ person.nom }} felt back then could still be a good place to start. If you are in touch, bring up a memory from those days, and see whether the talk finds its way to the present."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} probably did like you back then, though how much of it remains is less certain."
          not-yet: "It is too soon to say whether {{ person.nom }} has any of those old feelings for you now."
          "no": "Whatever {{ person.nom }} felt for you back then, do not count on it being the same today."
          lead: "{{ person.nom | capital }} may remember you fondly, which is a gentler thing than still having a crush."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have some reason to think that you were liked, and that is a pleasant thing to own, however late it reaches you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the time that has gone by. A crush depends a good deal on where two people are in their lives, and you have both carried on since. Going over old clues can only tell you about the old days."
          close: "Take the past as a compliment, and judge the present by what happens now. If you get talking to {{ person.obj }}, notice whether you are asked about your life today."
  wants-to-date:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "It looks as though {{ person.nom }} does want to date you, and would welcome the chance."
          lead: "{{ person.nom | capital }} seems to like you enough to want to go out with you properly."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows interest that goes beyond finding you attractive. This is the kind that wants your company on a dull afternoon, and would like to be the first to hear your news."
          against: "In the way was {{ card.nom }}, the awkwardness of being first to use the word “date”. But it {{ deed }}. Two willing people can spend months hanging out, each waiting for the other to call it something."
          close: "If you both want this, it only needs saying. Suggest a particular day and place to {{ person.obj }}, and add, “I mean as a date.”"
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may well want to date you, but could be slow to say so."
          not-yet: "It is too soon to say that {{ person.nom }} wants to date you, even if the liking is there."
          "no": "As things stand, do not assume that {{ person.nom }} is looking to date you."
          lead: "{{ person.nom | capital }} may enjoy your company without having decided anything about dating."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You know that you would like something real, with plans and a name for it. That makes you less likely to settle for hints."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It points to a mind not yet made up. Liking someone takes no effort, whereas dating means making room in your life, and people hesitate over that for reasons all their own."
          close: "Since you know what you want, it is fair to find out whether {{ person.nom }} wants it too. Ask once, lightly, about going on a date, and give more weight to an actual plan than to a compliment."
  feels-it-too:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "It looks as though {{ person.nom }} likes you back, and you are not the only one feeling it."
          lead: "What you feel for {{ person.obj }} seems to be going both ways."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a liking that is returned. That lift you get when you are talking is hard to produce alone, and usually means the other person is enjoying it too."
          against: "Against you was {{ card.nom }}, the fear that you are only seeing what you want to see. But it {{ deed }}. You probably think your own feelings are obvious, when from outside you may look just as hard to read."
          close: "The feeling seems mutual enough for you to risk showing a little of yours. Tell {{ person.obj }}, “I always like talking to you,” and leave a pause for the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may well like you back, though perhaps not yet as strongly as you feel."
          not-yet: "It is too soon to say whether {{ person.nom }} feels it too."
          "no": "For now, do not count on {{ person.obj }} liking you back in the same way."
          lead: "Your feelings are clear, but {{ person.nom }} has not yet shown enough for you to call them mutual."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You like someone and have admitted it to yourself. There is nothing foolish in that, whatever the answer turns out to be."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that hope makes a poor witness. When you like a person this much, a smile seems to settle everything and a short reply ruins the afternoon, though neither may have meant a thing."
          close: "To learn whether it is mutual, look at what happens when you are not making the effort. Be friendly as usual, and let {{ person.obj }} be the one to start the next conversation."
  hearsay:
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, others]
          "yes": "What you have heard looks to be true, and {{ person.nom }} does seem to like you."
          lead: "The talk about {{ person.obj }} liking you probably started because it shows."
          for: "For you is {{ card.nom }}, which {{ deed }}: onlookers see what you cannot. They get to watch {{ person.its }} face when you walk in, and hear how often your name comes up after you have left."
          against: "Against you was {{ card.nom }}, the suspicion that it is all a wind-up. But it {{ deed }}, and you can begin to believe it. The person concerned is traditionally the last to know, being the only one it is hidden from."
          close: "Other people have told you as much as they can, and the rest should come from {{ person.obj }}. Start a conversation when none of your informants is watching, and see whether it is in any hurry to end."
      failed:
        - helps: [openness, clarity]
          hinders: [others, doubt]
          almost: "There may be something in the talk that {{ person.nom }} likes you, though it has probably grown in the telling."
          not-yet: "It is too soon to believe that {{ person.nom }} likes you when you have only heard it from others."
          "no": "Do not rely on other people's word that {{ person.nom }} likes you."
          lead: "What you have heard about {{ person.its }} feelings may be part truth and part other people's entertainment."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have had the sense to wonder before believing, and you have eyes of your own."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the news is second-hand. People love a romance that they do not have to be in, and “seems nice” can become “is mad about you” in two retellings, without anybody meaning harm."
          close: "Five minutes with {{ person.obj }} will tell you more than any go-between. Say hello, chat about something ordinary without mentioning the rumour, and ask yourself whether you would have guessed if nobody had told you."
  gave-number:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem interested, and swapping details looks like more than politeness."
          lead: "{{ person.nom | capital }} seems to have wanted a way to keep talking to you, and made sure there was one."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. The easiest thing would have been to say “nice to talk” and leave it. People do not usually arrange to hear more from someone they have had enough of."
          against: "Against you was {{ card.nom }}, the thought that it might have been only friendly or practical. It {{ deed }}. A shy person likes to have an innocent reason handy."
          close: "Swapping details was the hard part, and it is done. If you have not written yet, send {{ person.obj }} a line about something you discussed. If you have, give the reply time to come."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} is probably curious about you, though swapping details is only a start."
          not-yet: "It is too soon to tell from a number or a handle whether {{ person.nom }} likes you."
          "no": "{{ person.nom | capital }} may have swapped details just to be friendly, so do not build too much on it."
          lead: "{{ person.nom | capital }} seems open to a chat, and may not have decided anything beyond that."
          for: "You have {{ card.nom }}, which {{ deed }}. The two of you got as far as contact details, so the conversation must have been pleasant."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how little that proves. People swap details because they are keen, because it is useful, or because it is a nice way to finish talking. Every phone is full of names its owner cannot place."
          close: "The replies will tell you what the number could not. One friendly message to {{ person.obj }} is enough. Questions coming back are a good sign, and if nothing comes, leave it there."
  needs-time:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} does seem to like you, and asking for time was not a way of saying no."
          lead: "{{ person.nom | capital }} probably means just what was said, and is thinking about you in a new light."
          for: "For you is {{ card.nom }}, which {{ deed }}. You said how you feel, and it was taken seriously enough to need thought. Being liked has a way of growing on a person."
          against: "Against you was {{ card.nom }}, the wait. You had ages to get used to your feelings, and {{ person.nom }} had about four seconds. It {{ deed }}, so the catching up should be under way."
          close: "You have done the hard part, and it has its best chance if you add nothing. Be as friendly as usual, do not ask for progress reports, and let {{ person.obj }} be the one to bring it up."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} may well like you, but is not sure that it is in the same way."
          not-yet: "{{ person.nom | capital }} really has not decided, so it is neither a yes nor a no yet."
          "no": "{{ person.nom | capital }} may be asking for time as a way of letting you down gently."
          lead: "{{ person.nom | capital }} seems to care about your feelings, and to be unsure about returning them."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty. You said it out loud, which most people never manage, and you will not have to wonder what would have happened."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Needing time can mean real uncertainty, or a dread of hurting you. Either way, you are left studying every hello for the answer."
          close: "You were clear with {{ person.obj }}, and a yes worth having will be just as clear. Give it room, and privately choose how long you are willing to wait. If nothing has been said by then, take that as your answer and be good to yourself."
  late-night:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to like you, and for more than the late-night messages suggest."
          lead: "{{ person.nom | capital }} may get in touch late because that is when wanting you is easiest to admit."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests real interest. When the day's distractions run out, yours is the name that comes to mind."
          against: "Against you was {{ card.nom }}, the habit of keeping it all after dark, when nothing said has to count. No wonder you have felt like an afterthought. It {{ deed }}, so this could move to a better hour."
          close: "If the liking is real, it will still be there at lunchtime. Leave the next late message until morning, then suggest a coffee to {{ person.obj }}, with a day and a time."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} probably likes you, but so far only when it takes no planning."
          not-yet: "Late-night messages are not enough yet to say that {{ person.nom }} wants more."
          "no": "{{ person.nom | capital }} may be after late-night company more than anything serious."
          lead: "{{ person.nom | capital }} may get in touch late because that is when boredom or loneliness sets in."
          for: "{{ card.nom }}, which {{ deed }}, is your own good sense. You have looked at the times on those messages, and you know that you are worth a plan made in advance."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Things said at one in the morning feel intimate, and cost very little. It is easy to live on them through a whole day of hearing nothing."
          close: "Go by what {{ person.nom }} offers in daylight, and decide whether that is enough for you. Put your phone on silent at bedtime. Reply the next day that you are free on Saturday afternoon, and see what comes back."
  after-telling:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} may well like you back, if what you got was surprise and not a no."
          lead: "If {{ person.nom }} gave no clear answer to your confession, it may have been simple surprise."
          for: "For you is {{ card.nom }}, which {{ deed }}. You said how you feel, which most people never manage. Hearing that you are liked can make you look at someone quite differently over the next few days."
          against: "Against you was {{ card.nom }}, the muddle of that first response. But it {{ deed }}. You had time to rehearse your part, while {{ person.nom }} had about two seconds."
          close: "Now that your feelings are known, there is no need to declare them again. Be your usual self, leave the next move to {{ person.obj }}, and go by whether the subject is brought up once the surprise has worn off."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} seems fond of you, but the reply to your confession stopped short of a yes."
          not-yet: "{{ person.nom | capital }} has heard how you feel, and has not yet said anything that you can take as a yes."
          "no": "{{ person.its | capital }} reaction to your confession may have been a gentle way of saying no."
          lead: "{{ person.nom | capital }} was probably trying to be kind about your confession without promising anything."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were honest when it would have been easier to keep quiet. There is nothing to be embarrassed about, and you will never have to wonder what would have happened."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a reply that avoided the question. People go vague when they are unsure, or when they like you too much to enjoy disappointing you."
          close: "You gave a clear message, and it is fair to save your hopes for an equally clear one. {{ person.nom | capital }} knows where to find you, so leave it there and spend an evening with a friend who is on your side."
  never-starts:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does seem to like you, even though you are always the one who starts the conversation."
          lead: "{{ person.nom | capital }} probably never starts the conversation out of shyness, and because you always get there first."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the welcome you get each time. Politeness can manage an answer or two, but it seldom keeps sounding pleased to hear from you."
          against: "Against you was {{ card.nom }}, the worry that it only happens because you make it happen. But it {{ deed }}. Some people are so afraid of being a nuisance that they will wait all day for a chat they would love."
          close: "Those warm replies count for something, and {{ person.nom }} may only need permission to go first. End your next conversation with something to report back on, such as “Tell me how it goes”, and leave the opening free."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} likes talking to you, but may not be keen enough yet to start the conversation."
          not-yet: "It is too soon to say that {{ person.nom }} likes you while you are starting every conversation."
          "no": "Friendly replies from {{ person.obj }} are not enough to count as interest if you always have to go first."
          lead: "{{ person.nom | capital }} seems happy to talk when you start it, which could be shyness or simple friendliness."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are good company, and the answers you get show it. It is also reasonable to want to be sought out sometimes."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the hello that never comes from the other side. Answering shows that someone enjoys you when you are there, but only starting shows that they think of you when you are not."
          close: "You will not know which it is until you leave a gap. Stay friendly, let a week pass without going first, and see whether {{ person.nom }} comes looking for you."
  cancels:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, doubt]
          "yes": "{{ person.nom | capital }} does seem to like you, and the reasons for not meeting are probably real."
          lead: "What keeps {{ person.obj }} from meeting you looks more like a difficult few weeks than a lack of interest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests a real wish to see you. {{ person.nom | capital }} may be embarrassed at having to put you off, and aware of how it must look."
          against: "Against you was {{ card.nom }}, the run of things getting in the way. But it {{ deed }}. People do get short of time, energy or money, and unfortunately the true reasons sound exactly like the invented ones."
          close: "You can give the benefit of the doubt and still stop doing the arranging. Say, “I'd still like to see you, so you pick a day that works,” and let {{ person.obj }} show you the interest."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, means]
          almost: "{{ person.nom | capital }} may like you, but does not seem to have much room for meeting up just now."
          not-yet: "It is too soon to say that {{ person.nom }} is interested, until a plan to meet actually holds."
          "no": "If {{ person.nom }} keeps putting you off without offering another day, do not count on the interest."
          lead: "{{ person.its | capital }} reasons for not meeting may be true, and still mean that dating is not a priority."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have shown that you are interested and been fair about the setbacks. Nobody could ask more of you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the meeting that keeps not happening. You may never learn whether the reasons are excuses, but a busy person who is keen usually follows “I can't” with “How about Thursday?”"
          close: "You have done enough asking, and the next invitation should come from {{ person.obj }}. Leave it there pleasantly, and give the evening you were saving to someone who will turn up."
  still-likes:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does still seem to like you, even if it has shown less lately."
          lead: "{{ person.its | capital }} interest in you seems to have gone quieter without going away."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that the liking you noticed was real, and you are still the person who inspired it. Such feelings do not usually vanish between one week and the next."
          against: "Against you was {{ card.nom }}, the doubt that creeps in during a lull. But it {{ deed }}. Nobody can sparkle every day, and if you have gone a bit careful in response, {{ person.nom }} may be wondering the same about you."
          close: "The quickest way to get the old warmth back is to offer some. Bring up a joke or a subject that the two of you enjoyed, just as you would have before you started worrying."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably still likes you, though perhaps less intently than at first."
          not-yet: "It is too soon to tell whether {{ person.nom }} has lost interest or is only distracted."
          "no": "{{ person.its | capital }} interest may have cooled for now, and that need not be anything you did."
          lead: "{{ person.nom | capital }} seems less sure than before, for reasons that may have little to do with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You did not imagine the earlier attention, and you have not become any less likeable since."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It points to interest that is wavering. Early feelings rise and dip with whatever else is going on, and searching for the moment you spoilt it will only turn up things that nobody else noticed."
          close: "Go by how {{ person.nom }} treats you now, more than by how it was. Make one friendly approach, and if it is not met halfway, ease off without blaming yourself."
  attracted:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} does find you attractive, and has probably looked more often than you have noticed."
          lead: "{{ person.nom | capital }} seems to like the look of you, especially when you are not thinking about it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to a physical pull, of the kind that fastens on particulars: a laugh, a voice, the way you push up your sleeves."
          against: "Against you was {{ card.nom }}, your own opinion of your looks. You know your face from mirrors and bad photographs, while {{ person.nom }} gets to see it moving. It {{ deed }}, so that doubt should loosen."
          close: "You are probably better looking in {{ person.its }} eyes than in your own. Next time, wear something that you feel good in, hold the eye contact a second longer, and see whether a smile comes with it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably does find you attractive, without having thought of doing anything about it."
          not-yet: "It is too soon to tell whether {{ person.nom }} fancies you."
          "no": "{{ person.nom | capital }} may not see you that way just now, which is no verdict on your looks."
          lead: "{{ person.nom | capital }} seems to find you pleasant to be around, and is giving little away about attraction."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have your own kind of appeal, and it works best at close range, when you are talking and at ease."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little shows. People hide attraction and the lack of it behind the same good manners. Taste is also so odd and personal that one person's cannot measure you."
          close: "Leave the mirror out of it, and see how {{ person.nom }} behaves when you are enjoying yourself. Get into a proper conversation, and notice whether it is drawn out past the point where it could have ended."
  always-talking:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "With all that talking, {{ person.nom }} very likely does like you as more than a friend."
          lead: "{{ person.nom | capital }} seems to have made you the favourite part of the day, and it looks like more than friendship."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the sheer number of hours. People can be polite for ten minutes, but nobody gives up this much time, day after day, to be polite."
          against: "{{ card.nom }} is the one subject that you have somehow missed. The more these talks matter, the more frightening it is to risk them. It {{ deed }}, so it may come up soon."
          close: "Two people who can talk this much can probably manage one more topic. In the middle of a good conversation, tell {{ person.obj }} that it is the best bit of your day, and leave a pause."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, ideal]
          almost: "{{ person.nom | capital }} probably does like you, but may go on talking for months without saying so."
          not-yet: "For all the hours you talk, it is too soon to say that {{ person.nom }} likes you romantically."
          "no": "{{ person.nom | capital }} may love talking to you without thinking of it as romance."
          lead: "{{ person.nom | capital }} clearly values your talks, and may not have asked what they add up to."
          for: "You have {{ card.nom }}, which {{ deed }}. Whatever else this is, it is real closeness, and you are plainly someone {{ they.nom }} would miss."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how well it works with nothing said. A person can get all the comfort of a sweetheart by phone and never have to decide anything. Best friends talk this much too, so the hours alone cannot tell you."
          close: "Another hundred messages will tell you less than one plain question. When the talk is easy, ask {{ person.obj }} whether this feels like friendship or something more, and believe the answer."
  hookup:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} does seem to have feelings for you that go beyond the casual arrangement."
          lead: "This seems to have stopped being casual for {{ person.obj }}, who may be as wary of saying so as you are."
          for: "For you is {{ card.nom }}, which {{ deed }}. Look for it in everything that the arrangement does not require, like talk that runs on or a detail remembered from last time."
          against: "{{ card.nom }} is the understanding that this means nothing, which makes whoever cares first feel like a rule-breaker. You may both be working hard at seeming relaxed. It {{ deed }}, so the act is wearing thin."
          close: "Daylight is the best test of whether it is more than sex. Ask {{ person.obj }} to lunch, with nothing planned for afterwards, and if that goes well, say that you like this part too."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} is probably fond of you, but may not want to change a casual arrangement."
          not-yet: "It is too soon to say that {{ person.nom }} has feelings beyond enjoying what you have."
          "no": "For {{ person.obj }} this may still be casual, and that is no measure of what you are worth."
          lead: "{{ person.nom | capital }} seems to like you and to like things as they are, without having looked further."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that it matters to you, and you are allowed to want more than you first agreed to."
          against: "The catch is {{ card.nom }}, which {{ deed }}. Being that close to someone feels like being loved, and a person can be truly tender at midnight and mean only midnight. You could search those hours for clues indefinitely."
          close: "Decide whether you would still be happy with this if it never became more. If you would not, tell {{ person.obj }} how you feel at a time when you are both dressed, and believe the answer."
out:
  warmth:
    with: doubt
    why: "What appeals to {{ person.obj }} is how it feels to have your attention."
    for: "Your warmth shows in your face before you have said anything, and it is lovely to be greeted like that."
    against: "The doubt over whether this is attraction or only friendliness is starting to clear. You have probably both been wondering the same thing."
    close: "So there is less reason to hide how you feel. When you next see {{ they.obj }}, let it show that you are pleased."
  openness:
    with: silence
    why: "You appeal to {{ person.obj }} most when you are relaxed and not trying to impress."
    for: "You have a light touch and a real interest in things, so even a silly subject can turn into a good conversation."
    against: "Any shyness between you is wearing off, and there is room now for something more personal."
    close: "So keep things light, and let a little more of your interest show. Share the next thing that amuses you, and say that it made you think of {{ they.obj }}."
  clarity:
    with: others
    why: "Your own first instinct about {{ person.obj }} is the best evidence you have."
    for: "You notice things, and you did not get this idea from nowhere. Something in {{ they.its }} manner made you wonder."
    against: "What anyone else makes of it matters less and less. They have not seen what you have."
    close: "So you can trust what you saw for yourself. Next time you meet, show as much interest as you were shown."
failed:
  doubt:
    with: clarity
    why: "The signs from {{ person.obj }} can probably be read in two ways."
    for: "You are a good judge of these things. If a friend described the same behaviour, you would know what to make of it."
    against: "When it is your own story, it is easy to second-guess everything. The same words can seem like flirting in the afternoon and good manners by bedtime."
    close: "So judge the signs as calmly as you would anyone else's. Write down what {{ they.nom }} actually said and did, and read it as if it had happened to a friend."
  silence:
    with: warmth
    why: "Your own interest may be so well hidden that {{ person.nom }} has had little to respond to."
    for: "You have a warm way with people when you are at ease, and it makes liking you feel safe."
    against: "Around someone you like, the nice things you think can go unsaid. What feels glaringly obvious to you may look like plain politeness."
    close: "A little of your usual warmth would tell {{ they.obj }} more than politeness can. Next time you think something nice about {{ they.obj }}, say it aloud."
  haste:
    with: steadiness
    why: "You would like an answer now, and {{ person.nom }} may not have reached one."
    for: "You can afford to be patient, since a real liking will still be there in a few weeks."
    against: "It is tempting to push for a sign. But people grow guarded when they feel hurried, and then {{ they.nom }} would be even harder to read."
    close: "So let the answer come out a little at a time. When you next meet, have an ordinary, friendly talk without making it a test."
  ideal:
    with: openness
    why: "Liking seldom announces itself as plainly as you would wish."
    for: "You are curious about {{ they.obj }}, and friendly questions are a good way to find out where you stand."
    against: "It is natural to hope for one unmistakable sign. Few people give one, and the small signs can be read either way."
    close: "So get to know {{ they.obj }} better instead of waiting for proof. Ask about {{ they.its }} life, and see whether you are asked about yours."
  others:
    with: clarity
    why: "What {{ person.nom }} feels will be easiest to tell when you two are on your own."
    for: "You are a good judge of people, and you know how it feels when someone is properly listening to you."
    against: "Other people can confuse the picture. Few of us act quite naturally in company, and every onlooker has a different theory."
    close: "So go by your own impression of {{ they.obj }}. Find a few minutes alone together, and notice how well you are listened to."
  past:
    with: support
    why: "The fear of being wrong can make {{ person.obj }} harder to read."
    for: "You have people who like you already, just as you are, and they could say exactly why."
    against: "An old disappointment can make hoping feel foolish. It becomes easy to explain away the friendly moments and remember only the awkward ones."
    close: "So let someone who is fond of you help you to judge. Tell a friend what has happened with {{ person.obj }}, the good moments included."
