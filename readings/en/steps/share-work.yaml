# Whether to publish, post or show one's work. It may be writing, pictures, music or anything else, for any audience.
doing: "showing your work"
"yes": "The cards are in favour of letting people see your work."
almost: "Show your work, after one more careful look at it."
not-yet: "Keep the work to yourself a little longer."
"no": "As things stand, the cards would not put this work before the public."
advice: "Show one piece to one honest person first."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, others]
      "yes": "Go on and post it, since it is better than it looks to you by now."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is the pleasure you take in making the thing. That comes across, and people stop scrolling for it more often than for polish."
      against: "Against you was {{ card.nom }}, the one person you imagine sneering. It {{ deed }}, so give them less thought. You have studied every flaw up close, and everybody else will be on a bus."
      close: "If you enjoyed making it, somebody is likely to enjoy finding it. Check that it shows nothing you want kept private, share it with a few people first, and put the phone down for an hour."
  failed:
    - helps: [openness, warmth]
      hinders: [others, haste]
      almost: "Post it, but let one friend with good taste see it first."
      not-yet: "Hold off posting for a few days, and see if you still like it."
      "no": "The cards would not post it publicly while so much hangs on the response."
      for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have something you would like people to see, and there is nothing silly in wanting that."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the audience, who are busy and easily distracted. A good post can sink because it went up at teatime, and it is hard not to take that personally."
      close: "Decide what you think of it before strangers get a say. Keep it in your drafts for now, and ask somebody whose opinion you respect which part they like best and what they would change."
details:
  talk:
    signs: ["asked|invited to speak, speak at a|the conference, give a|the talk"]
    "yes": "The cards are in favour of your giving the talk."
    almost: "Say yes to the talk, and leave plenty of time to rehearse."
    not-yet: "Find out more about the talk before you answer."
    "no": "As things stand, the cards would try a smaller audience first."
    note: "Plenty of good speakers feel sick beforehand, and you were asked because somebody wants to hear you."
    counsel: "Ask how long the talk would be and to how many, and try five minutes of it on a friend."
    avoid: [failed.haste, failed.means, failed.ideal, out.steadiness, out.openness]
  self-publish:
    signs: ["self publish*"]
    "yes": "The cards are in favour of publishing it yourself."
    almost: "Publish it yourself, once somebody else has edited it."
    not-yet: "Wait a little before you publish it yourself."
    "no": "As things stand, the cards would not rush to publish it yourself."
    note: "Doing it yourself gives you all the control and all the selling, and agents seldom take a book that is already out."
  hurt:
    signs: ["laughed at, crushed, waste of time, three likes"]
    note: "One poor reception tells you about that audience on that day, and very little about your work."
  cringe:
    signs: ["cringe*, embarrass*"]
    note: "Everybody winces at their own work, because they are the only one who can see the effort in it."
    counsel: "Send it to one friend who would tell you the truth, and let their reaction outvote your wince."
  podcast:
    signs: ["start a podcast|channel|blog"]
    "yes": "The cards are in favour of starting it."
    almost: "Start it, once you have the first three ready."
    not-yet: "Plan it a little longer before you start."
    "no": "As things stand, the cards would rethink the idea before starting."
    counsel: "Make three episodes before you announce anything, and see whether you are looking forward to the fourth."
    avoid: [failed.haste, failed.ideal, failed.past, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Start the podcast, since there is still room for one made by somebody who loves the subject."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have something you can talk about happily for longer than most dinners allow. Somewhere there are people who would like exactly that while they do the ironing."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the thought that everybody already has a podcast. It is bothering you less, and rightly. A great many of them stopped after three episodes."
          close: "Your podcast needs only a few listeners who care about what you care about. Record twenty minutes on your phone before you buy a microphone, and play it to a friend who will be honest."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          almost: "Start the podcast, but record three episodes before you announce it."
          not-yet: "Wait to launch the podcast until you know what the tenth episode would be about."
          "no": "The podcast needs a sharper idea before it is worth your evenings."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have the urge to talk and be heard, and the first episode is probably half made in your head."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the work between episodes. An hour of cheerful talk can take three to edit, and then another is due. Podcasts mostly end because nobody can face a further evening of removing “um”."
          close: "Enthusiasm will start a podcast, but it takes a plan to keep one going. Describe yours in a sentence and list ten episodes. If the list dries up at four, think about making a short series."
  what:
    names:
      your song: "song"
      your songs: "songs, music"
      your poems: "poem~, poetry"
      your paintings: "painting~"
      your drawings: "drawing~"
      your art: "art"
      your photographs: "photo*"
      your video: "video"
      your book: "book, novel, memoir"
      your story: "story, fanfic"
      your script: "script"
      your writing: "writing"
      your vlog: "vlog~"
      your podcast: "podcast"
      your covers: "covers, my cover"
      your selfie: "selfie"
      your picture: "the|this|my pic|picture|photo"
      your gym content: "gym content"
      your fanfic: "fanfic*, my fic"
      your comic: "my comic|comics, webcomic, webtoon"
      your music: "my music"
      your beats: "my beats"
      your album: "my album|ep"
      your demo: "my demo"
      your singing: "my singing, me singing"
      your dancing: "my dancing|dance, me dancing"
      your animation: "animation~"
      your film: "my short? film"
      your edit: "my edit|edits"
      your reel: "my|the reel|reels"
      your blog: "blog"
      your essay: "my essay|essays"
      your memoir: "memoir"
      your novel: "my novel"
      your recipes: "my recipes"
      your baking: "my baking|cakes|bakes"
      your knitting: "my knitting"
      your crochet: "my crochet"
      your pottery: "my pottery|ceramics"
      your designs: "my designs"
      your sketches: "my sketches|doodles"
      your cosplay: "cosplay"
      your game: "my game"
      your app: "my app"
      your zine: "zine"
      your jokes: "my jokes|comedy|skits"
      your portfolio: "portfolio"
    "yes": "The cards are in favour of sharing {{ it }}."
    almost: "Share {{ it }}, after one more careful look."
    not-yet: "Keep {{ it }} to yourself a little longer."
    "no": "As things stand, the cards would not put {{ it }} before the public."
    counsel: "Pick one person whose taste you trust, and let them be the first audience for {{ it }}."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "Share {{ it }}, because someone will be glad that you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you put of yourself into the work. People respond to that long before they notice the technique."
          against: "Against you was {{ card.nom }}, the wish to make it perfect first. But it {{ deed }}, and you can stop tinkering. You see every gap between this and what you imagined, and nobody else has the original to compare it with."
          close: "Your work does not need to be flawless to give pleasure. Try {{ it }} on the kindest audience you can think of, and do not begin by pointing out the faults."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          almost: "Share {{ it }}, after you have had one trusted opinion."
          not-yet: "Give it a week, and look at {{ it }} with fresh eyes before sharing."
          "no": "Do not share {{ it }} on impulse, or with people who may not take care over your work."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have actually made something, while most people only mean to."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much you would be hanging on the response. When work is close to your heart, a distracted “Nice” can feel like a bad review and put you off for months."
          close: "Your pleasure in making things is worth more than a quick reaction. Choose one thoughtful person, pick a time when they can attend to {{ it }}, and ask which part stayed with them."
  own-photo:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Post it, as long as you like how you look and would be happy for anyone to see."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the simple pleasure of being seen. Friends mostly like having your face turn up among the adverts."
          against: "Against you was {{ card.nom }}, the imaginary critic who zooms in. Nobody will ever study a picture of you as long as you already have. The card {{ deed }}, and the cringe should be brief."
          close: "Liking it yourself is reason enough to post, whatever anyone else makes of it. Choose who can see it, check what the background gives away, and then leave your phone alone for an hour."
      failed:
        - helps: [openness, warmth]
          hinders: [others, haste]
          almost: "Post it, after one careful look at who will be able to see it."
          not-yet: "Leave the post in your drafts tonight and see if you still like it tomorrow."
          "no": "Do not post it while so much is riding on the reaction."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You feel like showing a bit of yourself, and there is nothing vain or embarrassing in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the counting afterwards. A picture can please you at six and look all wrong by nine, with nothing changed except the list of who has viewed it."
          close: "You deserve to be seen without spending the evening checking who looked. Send the picture to a friend who is always glad of you, and notice whether you still want a bigger audience."
out:
  warmth:
    with: doubt
    why: "The care that you put in is likely to reach whoever sees it."
    for: "You made it with affection, and people respond to that long before they notice technique. Somebody may be very glad to come across it."
    against: "The doubt about whether it is good enough is quietening. You can look at it now and catch yourself liking parts."
    close: "So lead with a part that you like, since the affection is plainest there. Show it in one friendly place, and leave out the sentence that apologises for it."
  openness:
    with: ideal
    why: "An audience would teach you things that more polishing cannot."
    for: "You are curious about how it will strike people, and can hear a surprising reaction without taking it personally."
    against: "The need for it to be flawless first is fading. After a point, more changes stop making it better."
    close: "So leave off polishing, and find out what people make of it. Share this version with a few of them, and ask each what they remember of it the next day."
  steadiness:
    with: others
    why: "Less rides on this piece than it seems, because it will not be your last."
    for: "You keep at things, and an audience gathers slowly around someone who goes on turning up with more."
    against: "Other people's verdicts are losing their power over you. A quiet reception would be a disappointing afternoon, and you can see past it."
    close: "Having the next piece under way will keep any verdict in proportion. Make a start on it first, then share this one and get back to work."
failed:
  haste:
    with: steadiness
    why: "It is hard to see a piece clearly when you have only just made it."
    for: "You had the patience to make it, which took far longer than a last check would."
    against: "It is tempting to rush it out and get a response tonight. Then you spot the small flaw a minute after everyone else has seen it."
    close: "So give the work a little more of that patience. Put it out of sight for three days, then go over it once from beginning to end."
  others:
    with: support
    why: "Strangers can make a rough first audience."
    for: "You have someone on your side who would give it proper attention, and who wants it to be good as much as you do."
    against: "Other people may glance at it in passing, in whatever mood they are in. One careless remark, or no remark at all, could put you off it for months."
    close: "Get one attentive opinion to set against the careless ones. Ask that person privately where their interest rose and where it wandered."
  ideal:
    with: clarity
    why: "What you have made will never quite match what you imagined."
    for: "You have clear judgement, and can tell a real fault from something that merely turned out differently."
    against: "Chasing the perfect version means endless small alterations. You might then show the piece with so many apologies that people looked for flaws."
    close: "So use your judgement to pick out the faults that matter. List what a stranger would actually notice, mend the top two things, and leave the rest alone."
  doubt:
    with: clarity
    why: "It helps to decide first what kind of response you want."
    for: "You can be honest with yourself about whether you are after advice, an audience or a little well-earned praise. All three are respectable."
    against: "While you are unsure, any response will unsettle you. Compliments will seem empty and suggestions will sting, however kindly both are meant."
    close: "Once you know what you want, you will know who to show it to. Write down the response that you most hope for, and who is likely to give it."
  past:
    with: warmth
    why: "Old criticism can make it harder to let anyone look."
    for: "You love making things, enough to have done this with no promise that anybody would clap."
    against: "An unkind remark from long ago can stay with you word for word. It tempts you to take out whatever is most personal, and that is usually the best part."
    close: "So keep the parts that you love, whatever anyone once said. Find the one that you most enjoyed making, and check that it is still there."
  means:
    with: openness
    why: "Where it appears, and on what terms, needs some thought first."
    for: "You are open to different routes, and there are plenty to choose from."
    against: "The practical side is easy to skip. Some outlets charge, some take rights, and some will not touch a piece that has appeared elsewhere, so one casual choice can rule out a better one."
    close: "Explore a few routes while all of them are still open. Find three places where work like yours appears, and read the conditions of each."
