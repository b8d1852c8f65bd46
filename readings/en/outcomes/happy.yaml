# Whether the asker will be happy. Age and circumstances are not known, and the asker may be low at present.
"yes": "There is real happiness ahead for you."
almost: "Happiness looks likely, though it may come in a form you had not planned."
not-yet: "Happier days are still a little way off."
"no": "For the present, the cards see happiness mostly in small moments."
dated: "You should find yourself feeling happier {{ time }}."
early: "A first glimpse of happier days may come {{ time }}."
undated: "No date shows yet for the happier time that you want."
open:
  how:
    out: "More happiness is within your reach, and nearer than you think."
    failed: "Happiness is likelier to come from small changes than from one great one."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [ideal, doubt]
      "yes": "You will be happy, the cards say, and in a more everyday way than you might expect."
      lead: "What will make you happy is more time with the people and things you already like."
      dated: "You should notice that you are happier {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is your ability to enjoy things, such as a good meal or a talk that runs late. That may go quiet in a hard stretch, but it comes back."
      against: "Against you was {{ card.nom }}, the idea that proper happiness starts only when everything is sorted out. It {{ deed }}, and just as well, since nobody has ever had everything sorted out."
      close: "You can be happy with parts of your life still unfinished. Think of the last time you forgot to look at the clock, and arrange to do that thing again soon."
  failed:
    - helps: [openness, support]
      hinders: [strain, doubt]
      almost: "You can be happy, though it is likely to come a few good days at a time."
      not-yet: "Happiness may take a while yet, but how you feel now is not how you will always feel."
      "no": "Happiness may be hard to come by just now, and the cards do not take that to be permanent."
      lead: "What would make you happier first is some rest, and somebody to talk to."
      dated: "Life should feel happier {{ time }}, with some good days before then."
      undated: "The cards put no date on happiness; some of what is tiring you has to ease first."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You still want to be happy and can imagine it, and that is a real thing to start from."
      against: "What weighs against you is {{ card.nom }}, which {{ deed }}. It may be plain tiredness. When getting through the week takes all you have, even nice things feel like errands, and the future looks like more of the same."
      close: "Wanting a happier life is enough for now, and you need not manage it alone. Tell somebody you trust how you have really been. If most days have felt low for weeks, tell a doctor too."
details:
  despair:
    signs: ["no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"]
    warning: "Feeling like this can change, and it deserves more help than cards can give."
    note: "Please tell someone close or a doctor today. If you have thoughts of ending your life, ring a crisis line or the emergency services now."
  has-it-all:
    signs: ["sit in the car, everything on the list, have everything, on paper, should be happy"]
    note: "A life can look right and still not feel it, and that is worth taking seriously, with a friend or a doctor."
    counsel: "Tell one person how it really feels, without first listing the reasons why you ought to be happy."
    avoid: [failed.ideal, failed.past, failed.delay, out.warmth]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, silence]
          "yes": "You can come to feel as happy as your life looks, and it will not take another achievement."
          lead: "You may have built a life that is good on paper and left little room in it for what you enjoy."
          dated: "Your life should start to feel as good as it looks {{ time }}, as you make room for what you enjoy."
          for: "For you is {{ card.nom }}, which {{ deed }}: the honesty to admit that having it all has not done the trick. Many people avoid that thought by setting themselves another goal."
          against: "Against you was {{ card.nom }}, the guilt of feeling flat when you have so much. But it {{ deed }}, and the guilt should loosen. You can be grateful for every item on the list and still be missing something."
          close: "Once you stop telling yourself off for not being content, you can find out what would help. Note the moments this week when you feel most like yourself, however unimpressive. If there are none, tell a friend or your doctor."
      failed:
        - helps: [clarity, support]
          hinders: [silence, ideal]
          almost: "Contentment is within reach, though probably not from the things that look good on paper."
          not-yet: "It will take a while for your life to feel as good as it looks, and talking is the place to start."
          "no": "Achieving more is unlikely to make you happier, but finding out what is missing could."
          lead: "Having everything on paper is not the same as having what you need, and feeling the gap is no ingratitude."
          dated: "Contentment is likeliest to come {{ time }}, once you have let someone know how you really feel."
          undated: "There is no date yet for feeling fulfilled. First someone needs to hear how it really is behind the good life."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that something is missing, with everything around you insisting otherwise, and you are right to take it seriously."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how hard this is to say aloud. When your life looks enviable, people stop asking whether you are all right, and you may feel you have no business telling them."
          close: "You do not need a visible problem to deserve a hearing. Try saying, “It all looks fine and I don't feel it,” to someone you trust. If the flatness has lasted weeks, say it to a doctor too."
  again:
    signs: ["happy again, like i used to, smile back, joy back"]
    "yes": "The cards see you feeling like yourself again."
    almost: "Happiness looks set to return, though perhaps in a different form."
    not-yet: "Feeling like yourself again may take a little longer."
    "no": "For the present, the cards see happiness returning in small moments."
    note: "You miss it because you have known it, and the ability to feel it does not get lost."
    counsel: "Go back to one small thing that you used to enjoy, and tell a friend or a doctor if nothing lifts."
    avoid: [failed.ideal, failed.others, failed.delay, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          "yes": "You will be happy again, and you will recognise yourself when you are."
          lead: "Your old happiness is likely to come back a little at a time, and catch you unawares."
          dated: "You should start to feel like your old self {{ time }}, with some good days before then."
          for: "For you is {{ card.nom }}, which {{ deed }}: the part of you that knows how to enjoy things. You could not miss it so much if it had gone for good."
          against: "Against you was {{ card.nom }}, the ache of comparing each day with how life used to feel. It {{ deed }}, and that heaviness should start to lift. Often the first sign is laughing at something silly, and only noticing afterwards."
          close: "You do not need your old life back in order to feel glad again. Pick something you used to love and give it twenty minutes, with company if you can. If the low days drag on, tell a friend or your doctor."
      failed:
        - helps: [warmth, support]
          hinders: [strain, past]
          almost: "You should be happy again, though it will come in patches before it comes to stay."
          not-yet: "Feeling like your old self will take a while longer, and that does not mean it will not happen."
          "no": "Your old happiness is unlikely to return all at once. Look for it in moments first."
          lead: "The way back to feeling like yourself starts with rest and company, before any effort to cheer up."
          dated: "Real enjoyment is likely to come back {{ time }}, and easier days can come sooner."
          undated: "There is no date yet for feeling happy again. Rest and some support need to come first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You remember being happy, so you know that you have it in you, however far off it feels today."
          against: "Against you is {{ card.nom }}, which {{ deed }}: plain weariness. When getting through the day takes all you have, there is little left for enjoying it, and it is easy to mistake that for having changed for good."
          close: "Your old self needs looking after for a while, and you should not have to do that alone. Tell someone who knew you in happier times how things are, and your doctor too if it has gone on for weeks."
  later-years:
    names:
      retirement: "retire*, retired, retire"
      your later years: "old age, i am 65|66|67|68|69|70|71|72|73|74|75|76|77|78|79|80|81|82|83|84|85|86|87|88|89|90|91|92|93|94|95, old age, when i am old|older, golden years, rest of my days"
      your thirties: "my thirties|30s"
      your forties: "my forties|40s"
      your fifties: "my fifties|50s"
      your sixties: "my sixties|60s"
      your seventies: "my seventies|70s"
      your eighties: "my eighties|80s"
    "yes": "The cards see real contentment in {{ it }}."
    almost: "You should be content in {{ it }}, though in ways that you had not planned."
    not-yet: "It may take a while to find what makes {{ it }} happy."
    "no": "The cards see the happiness of {{ it }} mostly in small things."
    note: "People are often surprised to find those years among their most contented."
    counsel: "Think what you would want in an ordinary week of {{ it }}, and begin one of those things now."
    avoid: [failed.past, failed.strain, out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "There is real contentment ahead for you in {{ it }}, perhaps more than you expect."
          lead: "You should find {{ it }} calmer than what came before, and more your own."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you like. With time people get better at choosing their company and their pleasures, and care a good deal less who is watching."
          against: "Against you was {{ card.nom }}, the notion that the best part is always the one just gone. From a distance you can see what the years take, but not what they bring. The card {{ deed }}, and that fear should ease."
          close: "You will arrive in {{ it }} with a lot of practice at being yourself, and happiness comes easier for it. Think of a friendship and a pastime you want to have with you then, and give each an hour soon."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, delay]
          almost: "You should be happy in {{ it }}, after a spell of finding your feet."
          not-yet: "Contentment in {{ it }} looks like something you grow into, so do not expect it all at once."
          "no": "The happiness of {{ it }} will not arrive by itself, but there is plenty to be made from small things."
          lead: "How you enjoy {{ it }} will depend mostly on what fills an ordinary week."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are still looking ahead and wanting life to be good, and that appetite is worth more than any plan."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of expecting a stage of life to do the work. Every age has its long afternoons, and the people who enjoy theirs generally have somewhere to be on Wednesday."
          close: "Give your hopes for {{ it }} something regular to rest on. Choose one thing that brings you among the same people every week, and try it now, without waiting for the right age."
  ending:
    signs: ["happy ending, happily ever"]
    note: "Happiness is less an ending than something that keeps turning up in the middle."
    counsel: "Leave the ending aside tonight, and name the part of this week that you would most like more of."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "Your story looks set to turn out happily, and you should not have to wait for the last page."
          lead: "Your happy ending is likely to be homelier than the one you first imagined, and to fit you better."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your knack of being pleased by real things, a person, a place, a good morning. People with that tend to end up happy whichever way the plot goes."
          against: "Against you was {{ card.nom }}, the worry that you have wandered out of the story you were supposed to be in. But it {{ deed }}. The middle of any good tale looks a bit of a mess."
          close: "You are likely to arrive at happiness without noticing the moment, so it is worth keeping an eye out. Write down one thing from today that you would want left in the final version."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          almost: "You should get your happy ending, though by a longer road and with some changes to the cast."
          not-yet: "Your story is still in the middle, and it is much too soon to judge how it ends."
          "no": "Life may not hand you a fairy-tale ending, but there is plenty of happiness left in your story."
          lead: "Your happiness looks likely to come in chapters, more than in one final scene."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still care how it all turns out, and you have more pages left to write on than it may feel like today."
          against: "Against you is {{ card.nom }}, which {{ deed }}: “ever after”. Stories stop at the wedding because the author is tired. Real people have to get up the next day, so no moment ever feels like the one where it is finally settled."
          close: "You will get more happiness by taking it in instalments than by waiting for the end. Picture an ordinary day in the life you hope for, and borrow one piece of it for this week."
  peace:
    signs: ["peace, dust settles"]
    "yes": "There is real peace ahead for you."
    almost: "Peace looks likely, though it may come a little at a time."
    not-yet: "Calmer days are still a little way off."
    "no": "For the present, the cards see peace mostly in small moments."
    note: "If you are worn out with it all, tell someone close or a doctor, because peace comes sooner with help."
    counsel: "Keep one quiet half-hour for yourself each day, without waiting for everything else to settle."
    avoid: [failed.others, failed.silence]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, past]
          "yes": "There is real peace ahead for you, the everyday kind that comes with feeling at home in your life."
          lead: "Peace looks likely to come to you gradually, as calm hours that begin to join up."
          dated: "You should find your days feeling more peaceful {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you are missing, so you have felt it before, if only for an afternoon. You are still able to."
          against: "{{ card.nom }} is the tiredness of a mind that has been on guard for too long. It {{ deed }}, so some of that weight looks ready to lift."
          close: "You do not have to solve everything before you are allowed to feel calm. Think where you last felt at ease, and spend twenty minutes somewhere like it. If you are worn out with it all, tell someone close or a doctor, since peace comes sooner with help."
      failed:
        - helps: [support, warmth]
          hinders: [strain, ideal]
          almost: "You can find peace, though it will probably come and go before it settles."
          not-yet: "Lasting peace may take a little longer, but calmer days are within reach."
          "no": "For now, peace is likelier to come in short spells than all at once, and those count."
          lead: "Peace is likely to start with small rests, and with someone sharing what you carry."
          dated: "It may come slowly, but you should feel more at peace {{ time }}."
          undated: "Peace has no date yet, but it starts when you stop carrying everything alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking for something modest and reasonable, and there are people who would want to help you towards it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: strain that has gone on so long that it feels like your character. It is hard to rest while part of you is always listening for the next thing, and being told to relax is no help."
          close: "A mind often quietens a little once somebody else knows what is in it. Tell one person today how tired you are, a friend or your doctor, and do it straight away if things feel like more than you can bear."
  what-would:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "What will make you happy is close at hand: more time with the people and pastimes you already like best."
          lead: "What will make you happier is more time with people you can be yourself with, doing things you enjoy."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to good company, and to whatever makes you forget to look at the clock. You have probably had such hours already, and were too busy enjoying them to take notes."
          against: "Against you was {{ card.nom }}, the belief that there is a single big missing piece and you must find it first. But it {{ deed }}, and that search can ease off."
          close: "Happiness is likelier to come from repeating your good days than from changing your whole life. Think of the last time you felt like yourself, where you were and who was there. Then arrange it again."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, others]
          almost: "You are close to finding what makes you happy, but it will need some room in your week."
          not-yet: "What makes you happy may not be clear until you have had some rest."
          "no": "Trying harder at the same routine is unlikely to make you happy, but time for what you enjoy could."
          lead: "What you need to be happier is some time that is really yours, and good company for part of it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are still curious about what would make you happy, and even a faint “I used to like that” is enough to start from."
          against: "In the way is {{ card.nom }}, which {{ deed }}: days filled with what has to be done. Pleasure gets whatever energy is left, and when you are tired it is hard even to remember what you like."
          close: "You will find what makes you happy sooner by trying things than by puzzling over it. Take an hour for something you once loved, before the chores, and ask a friend along."
out:
  warmth:
    with: past
    why: "The best times will come through the people and things that you care for."
    for: "You give affection readily, and you take trouble over those who have it. That gives you a share in every good thing that happens to them."
    against: "Any old sadness looks set to take up less room, so that you think of it less often and more gently."
    close: "That leaves more of your affection for the people around you. Think of someone who always leaves you feeling better, and tell them that they do."
  openness:
    with: ideal
    why: "Much of your joy will come from things that you never thought to plan."
    for: "You are willing to try things, and to like what you did not expect to like. That gives you many more chances to enjoy yourself."
    against: "The fixed idea of where you ought to be by now is fading, and your actual life looks better without the comparison."
    close: "With less to live up to, you are free to find out what you enjoy. Do one useless thing this week, purely because it sounds fun."
  steadiness:
    with: strain
    why: "Your contentment will be the everyday kind, built on good habits."
    for: "You are steady about the ordinary things that keep you well. A decent meal and a familiar walk do more for you than most excitements."
    against: "Everyday worry looks set to quieten, so that you can sit down without at once thinking of what is undone."
    close: "With less to worry about, you can start to enjoy your routines. Pick your favourite part of the day, and tomorrow let it run ten minutes longer."
failed:
  ideal:
    with: openness
    why: "It is hard to feel content while you are waiting for everything to be right."
    for: "You are open to small pleasures, and they can still take you by surprise: a tune, a joke, a dog being ridiculous in the street."
    against: "In a perfect life, everything would have been sorted out first. Measured against that, a good afternoon hardly seems to count."
    close: "So enjoy the small things now, even while the big ones are unsettled. Tonight, recall the best ten minutes of your week, and arrange to repeat them."
  others:
    with: clarity
    why: "Comparing your life with other people's makes it harder to enjoy."
    for: "You know what you really like. You could describe your perfect day in a minute, and it would be nobody else's."
    against: "Other people show you their celebrations and keep their dull evenings private. It is easy to end up envying things that you never even wanted."
    close: "So go by what you like, whatever anyone else is doing. Write down three things that you would enjoy even if nobody ever heard about them, and do one."
  strain:
    with: support
    why: "It is hard to enjoy life whenever there is a lot to carry."
    for: "There are people who want to see you happy, and would be glad to know how to help."
    against: "Tiredness takes the pleasure out of things, so that even a treat can feel like a chore. That is no fault of yours."
    close: "So let those people help you to get some rest first. Tell one of them how you are feeling, and if a low mood lingers, tell a doctor too."
  past:
    with: warmth
    why: "An old sadness can make it hard to trust the good times."
    for: "You have kept a warm heart. You can still be fond of people and places, and most happiness is made of that fondness."
    against: "Painful memories can return just when a day is going well. It is natural to hold back a little, and then you only half enjoy it."
    close: "The past is easier to put aside when you are with those you care for. Spend an hour this week with someone or something that you love."
  delay:
    with: steadiness
    why: "It is easy to keep putting off the things that make you happy."
    for: "You are reliable. Once something is part of your week, it gets done, whatever the weather or your mood."
    against: "Pleasures can always wait until life is quieter. They move to next weekend, then to next month, and since nobody complains, the delay goes unnoticed."
    close: "So be as reliable about your pleasures as you are about your duties. Give one of them a day and an hour this week, and treat it as an appointment."
  silence:
    with: warmth
    why: "You are more likely to get what makes you happy if you ask for it."
    for: "You are generous, and quick to notice what pleases other people. You know how good it feels to get it exactly right."
    against: "It is easy to leave your own wishes unspoken. Then plans get made around other people, and you are quietly disappointed."
    close: "Someone else would enjoy pleasing you as much as you enjoy pleasing them. The next time you are asked what you would like, name your real first choice."
