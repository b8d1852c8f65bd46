# A choice between speaking and keeping quiet or waiting, or between ways of getting in touch. Either may have won, and the subject is not known.
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [haste, strain]
      for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for treating the other person in a way that you will still feel good about next week."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that you might be picking that mainly to get an uncomfortable feeling over with, and the relief may not last."
      close: "A few awkward minutes matter less than how you both feel afterwards. Imagine being on the receiving end of each approach. If {{ chosen }} is how you would want to be treated, you have your answer."
    - helps: [openness, steadiness]
      hinders: [doubt, others]
      for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for keeping things simple. Between two people, the best course is usually the one that is hardest to misunderstand."
      against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of crossed wires. You know what you would mean by it, but the other person might take it quite differently."
      close: "What matters most is what the other person ends up understanding. Put that into one plain sentence for yourself, and check that {{ chosen }} would really get it across."
details:
  ending:
    signs: ["it is over & text|message|phone|person, its over & text|message|phone|person"]
    unless: ["scared|afraid|frightened ... over"]
    note: "An ending is remembered for how it was said, though where you feel unsafe, a message is quite enough."
    counsel: "However you tell them that it is over, be clear in the first sentence and kind in the second."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that this way of ending things is about the right size for what there was between you, and one you could think back on without wincing."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of an ending that drags, with one of you still going over it weeks from now."
          close: "No method makes a break-up pleasant, so aim for one that leaves no doubt and no insult. Settle your words first, kind and final. If you ever feel unsafe, a message is quite enough."
        - helps: [clarity, steadiness]
          hinders: [silence, haste]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. This looks like the way in which you are likeliest to mean it and stick to it, without being talked round or promising a friendship you do not want."
          against: "{{ card.nom }}, which {{ deed }}, speaks against {{ other }}. Done that way, the ending could be misread, and you might find yourself having to do it twice."
          close: "The kindest break-up is the one that only has to happen once. Whatever you settle on, leave out the list of faults and the word “maybe”. And you never owe a meeting to someone who frightens you."
  eloping:
    signs: ["elope*, eloping"]
    note: "Families usually recover from missing a wedding faster than from feeling that they were not trusted with the news."
    counsel: "Whenever the family hears about the elopement, let it be from you both, with a date for celebrating together."
  evidence:
    signs: ["receipt & say|ask|confront|mention, keep watching"]
    note: "Watching can go on for months without settling anything, while asking means being ready for the answer."
    counsel: "Write down exactly what you found, apart from what you fear it means, and show that to one trusted friend first."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It asks you to keep what you actually saw apart from what you fear it means. The cards accuse nobody, and you are not foolish for wondering."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of letting the worry decide for you, whether by blurting it out at midnight or by carrying it alone for months."
          close: "Take the course that you could follow calmly, and leave any searching out of it. Write down the bare facts and talk them over with a trusted friend. If you fear the reaction, your safety comes first."
        - helps: [steadiness, support]
          hinders: [strain, silence]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It is concerned with what you are ready for. Asking means hearing an answer, and waiting means sitting through dinner without one."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at hoping for a certainty that may not come, since a reply can leave doubts, and watching seldom finds an end."
          close: "Choose what you can live with for the next fortnight, and then think again. Consider what would really put your mind at rest. Tell someone you trust beforehand, above all if raising it feels unsafe."
  unsafe:
    signs: ["scared|afraid|frightened of him|her, violent, abus*, threaten*"]
    note: "If you are afraid of how they may react, put your safety ahead of any card, and talk to someone you trust first."
    counsel: "Before you do either, tell someone you trust what you are afraid of, and make sure that you can get away safely."
    avoid: [out.warmth, out.openness]
  children:
    signs: ["kids|children & divorce|separat*|split*"]
    note: "Children often sense news before they are told, and what they most need to hear is what will stay the same."
    counsel: "Whenever you tell the children, choose the start of a free day, and be ready to say where everyone will live."
    avoid: [out.openness, out.support]
  block:
    signs: ["block & mute|unfollow|restrict"]
    note: "Muting is for your own peace and goes unseen, while blocking also sends a message."
    counsel: "Whichever button you press, move the chat out of sight as well, and see how you feel after a quiet week."
    avoid: [out.openness, out.warmth]
  opener:
    signs: ["open with, say hi, first message, followed me"]
    note: "The first line matters less than you think, so long as it is easy to answer."
    counsel: "However you open, end with one easy question, and then put the phone down."
    avoid: [out.support, out.warmth]
  exclusive:
    signs: ["exclusive, casual, official"]
    note: "Keeping things light only works for as long as you really feel light about them."
    counsel: "Either way, decide privately how long you would be happy without being exclusive, and look again on that date."
  cool:
    signs: ["play it cool, had fun, double text"]
    note: "Someone who likes you is seldom put off by hearing it, or by waiting a day."
    counsel: "Either way, have one friendly line about the date ready, and notice who suggests the next."
    avoid: [out.support]
  meeting:
    signs: ["meeting, boss, head down, at work"]
    note: "At work, the same point lands very differently in front of everyone and in a quiet word afterwards."
    counsel: "Put your point into two sentences, so that it is ready whenever the right moment comes at work."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It looks like the course that would leave you best placed with these people next week, when you all still have to work together."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It may misjudge the room. In a meeting, people listen partly to the point and mostly for how it makes them look, so both words and silences get misread."
          close: "Your point is worth having, and the only question is who needs to hear it. Write it down in one calm sentence beforehand, and see whether it concerns the whole meeting or really just one person."
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It suggests that this is the choice you would not be replaying on the way home."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. That option may owe more to the feeling of the moment than to your judgement. Annoyance makes people speak at work and nerves keep them quiet, and neither has a good sense of timing."
          close: "Go by what you want to be different after the meeting. Try your point on a colleague you trust first, and remember that a short email afterwards can still put it on record."
  secret:
    signs: ["to the grave, secret, confess, come clean"]
    note: "Ask whom the telling would help, and whom the silence protects."
    counsel: "Picture the secret a year from now, told and untold, and check that you could live with the one you choose."
    avoid: [out.openness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It asks whose business this really is. Some things belong to the person who has not heard them, and some are yours, or somebody else's, to keep."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of doing whatever makes you feel better soonest. People tell in order to put a weight down, and keep quiet to avoid a scene, and both can pass for kindness."
          close: "The right course with a secret is the one that serves the people it touches. Write down whom the telling would help and whom the silence protects, and check {{ chosen }} against that list."
        - helps: [steadiness, clarity]
          hinders: [haste, past]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It takes the long view, and favours what you could explain with a steady voice a year from now."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of a cost that comes later. A thing once told cannot be taken back, and a thing kept has to go on being kept, at every meal and after every second glass."
          close: "Telling and not telling both have a price, so pick the one that you can go on paying. Imagine being asked one day “Why did you do it that way?” and sleep on your answer before settling on {{ chosen }}."
  medium:
    signs:
      - "in person, voice note, letter, face to face, call|ring|phone & text|message|email"
      - "over text, by text, text or call|ring|phone, email or, or email, note through the door, note or knock, facetime or, over the phone, by phone, to his|her face, in writing, card or call|ring|text, voice message"
    note: "Writing lets you choose your words, while a voice lets them hear how you mean them."
    counsel: "Whichever way you say it, settle your first sentence beforehand, and pick a time when they are free to answer."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for being understood the first time. Writing lets you choose your words and a voice shows how you mean them, so think which this news needs more."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of picking a method only because it gets the thing over with. What is quickest to deliver can take longest to clear up."
          close: "Say it in the way that you would want to be told yourself. Work out your first sentence beforehand. If you are at all afraid of the reaction, doing it from a distance is perfectly right."
        - helps: [openness, steadiness]
          hinders: [strain, silence]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for the way in which you sound most like yourself. Some people are at their best on the spot, and some only after three drafts."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It points to the minute afterwards. Said live, your news needs an answer at once, and sent as a message, it leaves you staring at a screen. One of those will suit you less."
          close: "How you say it matters less than saying it clearly and kindly. Get the main point down to two sentences, and choose a time when the other person is not rushing. If meeting feels unsafe, write."
  after-event:
    signs: ["after exams|the|christmas|her|his, until after, till after"]
    note: "Waiting is a kindness if it has an end date, and only avoidance if it has none."
    counsel: "Whether it is now or later, choose the day for the talk, and write down the one thing that it must cover."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [haste, doubt]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It asks you to time this for the person who has to hear it. Some news only spoils a big day, while other news hurts more for having been sat on."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of picking the moment that is easiest on your own nerves, whether that means getting it over with or putting it off."
          close: "Choose the timing that you could comfortably explain afterwards. Imagine being asked, “Why did you tell me then?” If you have a kind answer, settle on a day and a private place."
        - helps: [steadiness, clarity]
          hinders: [strain, delay]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks for the time when you can both give this your whole attention. A hard conversation needs a free hour after it as well."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}, and suggests that the occasion would suffer. That can happen with a thing just said, or with a thing you are visibly not saying."
          close: "What matters is whether the news will keep until the event is over. Ask yourself if hearing it sooner would change any of their plans. Then write down your first sentence and a date, since there is always another occasion coming."
  cool-off:
    signs: ["sleep on it, cool off|down, tonight, till|until tomorrow, tired"]
    note: "Late and tired is when words go most astray, though a short kind one can hold things until morning."
    counsel: "Whenever you have the talk, say something kind before you sleep, so that neither of you lies awake guessing."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [haste, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. After a row, the best approach is the one that lets you sound like someone who wants to make up, and the cards think this gives you the better chance."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of letting the bad mood decide. Temper can make people speak too soon or hold out too long, and both feel perfectly justified at the time."
          close: "Your tone will be remembered longer than your timing. Before you talk, try your first sentence aloud. If it begins with “You always”, have some tea and try again."
        - helps: [steadiness, warmth]
          hinders: [strain, silence]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It favours talking when you can both listen. The same words can end a quarrel or restart it, depending on how raw everyone is."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. The risk there is being misread. While feelings are sore, a short message looks curt, a call feels like round two and silence passes for sulking."
          close: "Whenever you do talk, make it plain from the start that you want to sort things out. Have a line ready, such as “I hate falling out with you,” and keep your best arguments for another day."
  feelings:
    signs: ["how i feel, crush, hot, fancy, feelings, like him|her"]
    note: "One way risks an awkward moment, and the other a long time wondering."
    counsel: "Either way, spend a little more time in their company this week, and notice whether they make it last."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that this is the course you could look back on kindly, however the other person turns out to feel about you."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns that you might be doing that mainly to make the nerves stop, and they are a poor reason either for confessing or for hiding."
          close: "Speaking risks an awkward week, and silence risks a long time wondering, so choose the one you could carry. Write what you feel in a single sentence, and notice whether you want it to be read."
        - helps: [steadiness, openness]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for going by how things really are between you, the way you are actually greeted and talked to, and this option seems to fit that best."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. That path may rest on a scene you have rehearsed too often, in which you have been supplying the other person's lines."
          close: "Your feelings are nothing to be ashamed of, whether you tell them or keep them. Imagine that it is a year from now and you went with {{ chosen }}. If that brings relief, you know your own mind."
  peace:
    signs: ["have it out, confront, bite my tongue, keep the peace, hurt me, my piece"]
    note: "Silence only keeps the peace if you can really stop minding, so be honest about whether you can."
    counsel: "Write down what you mind in one sentence, and see in a week whether it still needs an answer."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [strain, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for knowing what you want out of this. Being understood, getting something changed and having a peaceful week are all fair aims, and it helps to pick one."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of letting the soreness decide. That makes people speak more sharply than they meant, or keep quiet so loudly that everybody notices."
          close: "Whether you raise it or leave it, the aim is to stop stewing. Write down what bothered you in one sentence, sleep on it, and see whether {{ chosen }} still feels right over breakfast."
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It looks ahead to the next time that you are in a room together, and favours whatever would let you be natural there."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of an evening spent going over what you said, or what you should have said. You may have had this conversation several times already without the other person attending."
          close: "Speaking up costs an awkward few minutes, and keeping quiet is free only if you really stop minding. Live with {{ chosen }} in your head for a day, and see whether the argument in there dies down."
  text-first:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the course that you would feel better about tomorrow, whatever the phone does. Writing and waiting can both be done with perfect dignity."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It asks whether you would be doing that to get a reaction. A message can be a test and so can a silence, and the other person seldom knows that there is one."
          close: "Whether you text or wait, do it because it is what you mean. Look at who has started the last few conversations. If {{ chosen }} still seems fair, settle on it and put the phone away for the evening."
        - helps: [openness, warmth]
          hinders: [strain, silence]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }} as the one more likely to give you some peace. Someone who likes you will not be put off by one text, or lost for the want of one."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suspects that you would spend the next few hours just as glued to the screen, with something extra to second-guess."
          close: "Less hangs on who texts first than it feels, so choose what lets you get on with your day. Try {{ chosen }} until tomorrow night. If you do write, now or later, one friendly line is plenty."
  whose-side:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, strain]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. There may be a fair point on that side, and you can say so without agreeing to the whole list of grievances."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. Backing that side could mean being asked to prove it again and again. People who have fallen out sometimes make up, and then both remember what you said."
          close: "You can think one of them is right and go on speaking to both. Tell each, in the same words, that you do not want to be in the middle and will not be carrying messages."
        - helps: [warmth, support]
          hinders: [haste, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that a listening ear would do most good on that side just now, whoever started the quarrel."
          against: "{{ card.nom }}, which {{ deed }}, warns against rushing to back {{ other }}. You may have heard only part of the story, and each of them will naturally begin it at the point where they were wronged."
          close: "Being kind to one of them does not oblige you to drop the other. Next time you are pressed to take sides, say that you are sorry it has come to this, and ask what would put it right."
  step-in:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It asks whether you know something that they do not, or simply feel strongly. The first can be worth saying, while the second they have probably guessed."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of doing whatever would relieve your own feelings. You would have the relief, and they would still have the situation."
          close: "This is their affair, so choose what leaves them able to come to you later. If you are unsure, ask, “Do you want my opinion, or just an ear?” Should anyone be in danger, get help regardless."
        - helps: [steadiness, support]
          hinders: [strain, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks ahead to next year, when this has gone one way or the other and you still have these people in your life."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at feeling responsible for how this ends. People mostly do what they were going to do, whether you make a speech or bite your tongue."
          close: "Staying on good terms will let you do more good than being right. Put your view into one kind sentence, for yourself first. If it is ever spoken, say it privately and only once."
out:
  steadiness:
    with: haste
    for: "You could do that calmly, and still feel right about it when the mood of the moment has passed."
    against: "That could be chosen in a hurry, just to stop feeling torn, and the relief would be short."
    close: "So {{ chosen }} is likelier to seem right once you are calm. Write down what you want the other person to understand, and read it again in an hour."
  warmth:
    with: strain
    for: "You could do that in a kind spirit, and feel that you had been good to yourself as well as to the other person."
    against: "That could leave you more anxious than you expect, and still going over it at bedtime."
    close: "So {{ chosen }} looks gentler on you, and easier to stop worrying about. Imagine being in the other person's place, and let that set your tone whenever you next talk."
  clarity:
    with: doubt
    for: "You would be clear about your reasons, and could give them honestly if anybody asked."
    against: "You might second-guess yourself afterwards, and keep wondering what the other person had made of it."
    close: "With {{ chosen }}, you would know your own mind, whatever they think. Put what you hope will come of this into one sentence, and check that your choice helps."
  support:
    with: others
    for: "You would feel supported in that, because a friend who knew the whole story would understand your reasons."
    against: "The other person's reaction could come to matter too much to you, and it is the part that you cannot control."
    close: "So lean towards {{ chosen }}, where you would feel backed up whatever the reaction. Tell someone you trust what you have in mind, and hear how it sounds aloud."
  openness:
    with: past
    for: "You could keep an open mind that way, and leave room for the other person to surprise you."
    against: "That could have you bracing for disappointment, though things need not go the way you fear."
    close: "So {{ chosen }} leaves more room for things to go well. Think of one thing that you do not yet know about their side, and keep it in mind."
