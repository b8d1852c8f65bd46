# How to be more confident, worry less or stop overthinking, and what the asker's strengths are.
"yes": "You are on your way to trusting yourself more and worrying less."
almost: "Your confidence should grow, though the old worries will return now and then."
not-yet: "Your confidence needs more practice before it will feel natural."
"no": "The cards see no sudden boldness, so build your confidence in small ways."
dated: "You should feel surer of yourself {{ time }}."
early: "A first flicker of new confidence may come {{ time }}."
undated: "The cards set no date for feeling sure of yourself."
open:
  how:
    out: "It can be learnt, and you are further along than you think."
    failed: "It comes a little at a time, and you need not become a different person."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [doubt, others]
      "yes": "You will grow more confident, and worry less than you do now."
      lead: "You have more going for you than you think, and confidence will come from using it."
      dated: "You should be feeling surer of yourself {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you have already handled while feeling unsure. You got through those things, nerves and all, and that is most of what confident people do."
      against: "Against you was {{ card.nom }}, the belief that everybody else knows what they are doing. It {{ deed }}, so that should trouble you less. They are mostly guessing too."
      close: "You are already more capable than you feel, and the feeling will catch up. Write down three things you manage now that once scared you. Then pick a slightly daunting one to try this week."
  failed:
    - helps: [clarity, openness]
      hinders: [delay, doubt]
      almost: "You can become more confident, though it will come in small steps."
      not-yet: "Confidence will take a while yet, and it grows with practice."
      "no": "Your self-doubt is unlikely to vanish by itself, but you can shrink it."
      lead: "The way to believe in yourself is to do small things before you feel ready."
      dated: "With some practice, you could feel surer of yourself {{ time }}."
      undated: "There is no set day when confidence arrives, because it builds as you do things."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know yourself well, and could name just which situations make you nervous."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It warns of waiting to feel confident before you act. For most people it works the other way round, and the feeling turns up afterwards."
      close: "You know what scares you, so you know where to practise. Pick one of those situations, and find a version so small that it is only a bit uncomfortable. Do that three times, and notice how much easier the third is."
    - helps: [support, warmth]
      hinders: [strain, ideal]
      almost: "You should grow more confident and worry less, especially if you go easier on yourself."
      not-yet: "You may go on doubting yourself for a while, but it need not be for good."
      "no": "You will not become confident by being hard on yourself, but there is a kinder way."
      lead: "You would feel surer of yourself if you judged yourself as kindly as your friends do."
      dated: "You could be feeling more confident {{ time }}."
      undated: "There is no date for feeling confident, and it is not another test for you to pass."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for the people who like you as you are. They have seen your off days and have not changed their minds."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a very high standard that you apply to nobody else. Anybody would feel unsure with a critic following them about all day."
      close: "Your friends probably see you more fairly than you see yourself. Ask one of them what you are good at, and write the answer down without arguing. If worry is spoiling your sleep or your days, a doctor or counsellor can help."
details:
  despair:
    signs: ["no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"]
    warning: "You matter, and that is not something for a game of cards to decide."
    note: "Please tell someone close or a doctor today. If you have thoughts of ending your life, ring a crisis line or the emergency services now."
  eating:
    signs: ["starv* myself, stop|stopped eating $, stop|stopped eating altogether|completely, not eating $, not eaten for|in, barely|hardly eat~, skip* meals, make|making|made myself sick|throw|vomit, purg*, laxative~, diet pills, anorexi*, bulimi*, eating disorder, binge|binging|bingeing $, binge eat*, thinspo, thigh gap, underweight, water fast*, 200|300|400|500|600|700|800|900 calories|cals|kcal, too thin|skinny"]
    unless: ["burn~ <number> calories|cals|kcal"]
    warning: "Trouble with eating deserves real help, and is no test of willpower."
    note: "You deserve to eat, at any size. A doctor or an eating disorder helpline will listen, and you need not be any worse first."
  body:
    signs: ["my body|looks|face|weight|reflection, how i look"]
    "yes": "The cards see you growing more at home in your body."
    almost: "You should grow easier about how you look, though some days will be kinder than others."
    not-yet: "Feeling at home in your body may take a while longer."
    "no": "The cards see no sudden change of heart, but a truce with your body is within reach."
    note: "You can treat your body kindly before you like it, and nothing about it has to change first."
    counsel: "Wear something comfortable that fits you today, and unfollow one account that leaves you feeling worse about your body."
    avoid: [failed.doubt, failed.delay, failed.ideal, out.clarity]
  comparing:
    signs: ["compar* myself, behind everyone|everybody, feel so? behind"]
    note: "You know your own life from the inside and everyone else's from the highlights, so the comparison is never fair."
    counsel: "When the comparing starts, measure yourself against a year ago instead, and name one thing that you can do now."
    avoid: [failed.doubt, failed.delay, out.clarity]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, ideal]
          "yes": "You can get out of the habit of comparing yourself{% if known %} with {{ person.obj }}{% endif %}, and you are doing better than it tells you."
          lead: "Comparing yourself{% if known %} with {{ person.obj }}{% endif %} will hurt less once you use the envy to find out what you want."
          for: "For you is {{ card.nom }}, which {{ deed }}: your own taste. You do not envy everything, and the particular things that sting are a useful list of what you care about."
          against: "Against you was {{ card.nom }}, a contest that was never fair. But it {{ deed }}, and you should feel less obliged to enter. You know your own life down to the laundry basket, and other people's from what they mention."
          close: "Turn the comparison into a wish, and it stops being a verdict. Next time you feel the pang, finish the sentence “I would like more” and take one step towards that."
      failed:
        - helps: [clarity, support]
          hinders: [others, ideal]
          almost: "You should come to compare yourself less{% if known %} with {{ person.obj }}{% endif %}, though it will still catch you on tired days."
          not-yet: "The habit of comparing yourself{% if known %} with {{ person.obj }}{% endif %} will take a while to loosen, so be patient with it."
          "no": "Catching up{% if known %} with {{ person.obj }}{% endif %} would not stop the comparing, so you can give up that race."
          lead: "You feel behind{% if known %} {{ person.obj }}{% endif %} because you are comparing the whole of your life with the best of someone else's."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see that the comparing is the problem, and you are generous enough to notice what is good in other people."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you only ever look upwards, and always at somebody's best subject. Nobody could win on those rules. The people you envy are playing the same game, and some of them may be losing it to you."
          close: "Give yourself fewer chances to compare, and a fairer opponent. Take a week off from whatever sets it going most, and write down three things that you can do now and could not two years ago."
  freeze:
    names:
      interview: "freeze|panic|blank & interview~"
      shift: "panic*|dread*|anxious & shift~"
      presentation: "presentation~, public speaking"
      meeting: "meeting~ & freez*|panic*|blank|nervous|nerves|shak*"
      audition: "audition~ & freez*|panic*|blank|nervous|nerves|shak*"
      exam: "exam~ & freez*|panic*|blank|nervous|nerves|shak*"
      speech: "speech* & freez*|panic*|blank|nervous|nerves|shak*"
      performance: "stage fright"
      phone call: "phone calls & freez*|panic*|nervous|scared|dread*"
      date: "dates & freez*|panic*|blank|nervous|nerves"
      lesson: "lesson~ & freez*|panic*|blank|nervous|nerves"
      match: "match|matches & freez*|panic*|choke|nervous|nerves"
    note: "Nerves like that are the body's alarm going off too readily, and say nothing about how able you are."
    counsel: "Before the next {{ it }}, breathe out slowly for a minute, and rehearse only the first thing that you have to do."
    avoid: [failed.doubt, failed.others, out.warmth, out.clarity]
  driving:
    signs: ["fear|scared|afraid|nervous & driving|motorway~|highway~|freeway"]
    "yes": "The cards see this fear of the road shrinking."
    almost: "The driving should get easier, though the nerves will return now and then."
    not-yet: "The driving needs more practice before it will feel natural."
    "no": "The cards see no sudden cure, so take the driving in small stages."
    note: "It is a very common fear, and it gives way to short, dull, repeated trips better than to courage."
    counsel: "Book a refresher lesson, and drive one junction's worth at a quiet hour with the instructor beside you."
    avoid: [failed.doubt, failed.others, failed.strain, out.warmth, out.clarity]
  knocked:
    signs: ["confidence|mojo back, lost my confidence|mojo|nerve"]
    note: "What you have had once is easier to rebuild than it was to build, because the ability never left."
    counsel: "Do one small thing this week that you used to do without thinking, among people who have always rated you."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "Your confidence is going to come back, because the ability behind it never left."
          lead: "You will get your confidence back by doing small things before you feel ready, and seeing them go well."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have been sure of yourself before, so you are not trying to become somebody new. Everything that you could do then is still in the cupboard."
          against: "Against you was {{ card.nom }}, the knock that you took. One bad chapter has been allowed to speak for the whole book, and it pipes up whenever you are about to decide something. But it {{ deed }}, and that voice is getting fainter."
          close: "What you can do will outlast what happened to you. Choose one thing that the old you did without thinking, do it this week with shaky knees, and write down how it really went."
      failed:
        - helps: [warmth, support]
          hinders: [past, haste]
          almost: "Your confidence should come back, though in patches and in a quieter form than before."
          not-yet: "Your confidence needs longer to mend, and being impatient with yourself will not hurry it."
          "no": "Your confidence is unlikely to return just by waiting to feel like your old self."
          lead: "Getting your confidence back starts with people who remember you well, and with very easy wins."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that this doubtful person is not the whole of you, and there are others who know it too."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the comparison with how you used to be. You set yourself the old tests, find them hard, and take that as fresh proof, like somebody running on a sprain."
          close: "The old confidence can be rebuilt, but from the bottom step. Ask a friend what they have always relied on you for, and make yourself one promise a day that is small enough to keep."
  rest-guilt:
    signs: ["guilty & rest|resting|relax|relaxing"]
    note: "Guilt about resting usually comes from having been valued for being useful, and it is no proof of laziness."
    counsel: "Put half an hour of rest in the diary like any other job, and let the guilt sit there with you."
    avoid: [failed.doubt, failed.delay, failed.others, out.warmth, out.clarity, out.steadiness]
  tongue-tied:
    signs: ["can not speak|talk when|around, tongue tied, get a sentence out"]
    note: "Losing your words around someone you like is very common, and is more often found endearing than foolish."
    counsel: "Aim only for a hello and one question next time, and let the other person do the talking."
    avoid: [failed.doubt, failed.strain, out.clarity]
  worth:
    signs: ["am i lovable|loveable|unlovable|enough|worthless, am i good enough, good enough mother|mum|mom|father|dad|parent"]
    "yes": "You are worth a good deal more than you give yourself credit for."
    almost: "You are enough as you are, though at first you may believe it only on some days."
    not-yet: "Your worth is not in doubt, though it may take time for you to feel it."
    "no": "Your worth is not for cards to judge, and doubting it does not make it any less."
    note: "It is nearly always the people who care most who lie awake asking that."
    counsel: "Tell someone who loves you that you have been asking whether you are enough, and let them answer."
    avoid: [failed.delay, failed.doubt, out.warmth]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, ideal]
          "yes": "You are good enough, and worth loving, even on the days when you can't feel it."
          lead: "You doubt that you are enough because you care so much, and judge yourself harder than you would anyone else."
          for: "For you is {{ card.nom }}, which {{ deed }}: the ordinary good you do without counting it. People are mostly loved for things they hardly know about, like the way they say hello or remember what somebody was worried about."
          against: "Against you was {{ card.nom }}, the voice that keeps a full record of your failings and loses all the other paperwork. But it {{ deed }}, and you may find it easier to disbelieve."
          close: "You never asked the people you love to be perfect first, and the same terms apply to you. Next time someone thanks you or says something kind, don't argue. Write it down for a night like this."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, strain]
          almost: "You are enough already, though it may take some help and some time before you believe it."
          not-yet: "You may not feel good enough just yet, but you matter, and you do not have to earn that."
          "no": "No card game can measure your worth, and doubting that you are enough does not make you any less."
          lead: "Never feeling good enough often comes from being hard on yourself, and it is no measure of your worth."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It shows how much you care. The people who lie awake over this are seldom the ones who need to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a doubt that raises the pass mark whenever you reach it. It gets louder when you are tired, and because it uses your own voice, it sounds like the truth."
          close: "You deserve the gentleness you would give to anyone else who asked this. Tell someone you trust that you have been doubting your worth. If the feeling is there most days, a doctor or counsellor can help."
  strengths:
    signs:
      - "strength~, talent~, good at, best quality|qualities, my gift~"
      - "see in me, special about me, best trait~|feature~, superpower, have to offer, going for me, bring to the table, good qualities|points, like about me"
    open:
      any:
        out: "You have more to offer than you give yourself credit for."
        failed: "You have real strengths, though they are hard to see from the inside."
    note: "People tend to overlook their best gift, because it comes so easily that they assume everyone has it."
    counsel: "Ask three people what they would come to you for, and look for the strength that turns up twice."
    avoid: [failed.strain, failed.delay]
    failed:
      doubt:
        with: clarity
        why: "The cards point to good judgement as your strength, though you may be the last to credit it."
        for: "You notice what others pass over, and can say what is really going on."
        against: "Doubt discounts whatever comes easily, on the grounds that anyone could do it. Plenty of people cannot."
        close: "Turn that judgement on the evidence. Recall the last three times that somebody asked what you thought, and why they chose you."
      others:
        with: warmth
        why: "The cards point to a way with people as your strength."
        for: "You put others at ease, and they tell you things that they had not planned to."
        against: "Other people's talents come with certificates and applause. Beside those, a gift that wins no prizes is easy to take for none."
        close: "Ask the people who have had the good of it. Find out from three of them what they come to you for."
      ideal:
        with: steadiness
        why: "The cards point to staying power as your strength."
        for: "You keep at things after the novelty has gone, and people rely on you for it."
        against: "The notion that a talent must be dazzling hides the useful ones. You can overlook yours while searching for something rarer."
        close: "Look at what your persistence has already made. List five things that you can do now and once could not."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "You have real strengths, and you are close to seeing them for yourself."
          lead: "Your strength looks to be reading people, and noticing what is needed before anybody says."
          for: "{{ card.nom }}, which {{ deed }}, stands for that gift of attention. It is what lets a person catch a change of tone, or explain a thing so that somebody finally understands it."
          against: "Against you was {{ card.nom }}, the belief that a talent only counts if it is difficult or wins prizes. But it {{ deed }}, and you are ready to think again. What comes easily to you is the last thing you would notice."
          close: "You are probably best at something you assume everybody can do. Ask two people who know you well what they would come to you for, and do not argue with the answers."
      failed:
        - helps: [steadiness, openness]
          hinders: [ideal, doubt]
          almost: "You have more talent than you think, though it may take someone else to point it out."
          not-yet: "You may not have come across your best talent yet, so keep trying things."
          "no": "Your talent is unlikely to announce itself, but that does not mean you have none."
          lead: "Your strength looks to be staying power, the knack of keeping at a thing after others have wandered off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for patience and a willingness to learn. Those seldom get applause, but most of what is called talent is made of them."
          against: "Against you is {{ card.nom }}, which {{ deed }}: comparison. You see other people's finished work and your own first attempts, so naturally it seems that they got all the gifts."
          close: "You will see your strengths better by looking at your own record than at anybody else's. List three things you once could not do and now can, and give an hour this week to the one you enjoyed learning most."
  overthinking:
    signs:
      - "overthink*, over think*, second guess*, replay*, ruminat*"
      - "overanalys*, overanalyz*, over analys*, spiral*, in my own? head, dwelling, reading too much into, racing thoughts, stop worrying"
    "yes": "You look set to spend less time going over things."
    almost: "The overthinking should ease, though it will return when you are tired."
    not-yet: "It will take more practice before you can leave a thought alone."
    "no": "The cards see no switch for overthinking, only ways of turning it down."
    note: "Hardly anyone studies your words, or chooses their own, with half the care that you suppose."
    counsel: "When a thought comes round for the third time, write it down, and go and do something with your hands."
    avoid: [failed.delay]
    failed:
      doubt:
        with: clarity
        why: "Overthinking promises certainty, and never quite delivers it."
        for: "You have a careful mind, and its first considered answer is usually sound."
        against: "Doubt asks for just one more look at what you said or chose. Each look soothes for a moment, and teaches it to ask again."
        close: "Give that first answer the last word for a day. Check each thing once, and count in the evening how little went wrong."
      others:
        with: warmth
        why: "Much overthinking is an attempt to read other people's minds."
        for: "You take trouble over people's feelings, and they can tell even when the words come out crooked."
        against: "Other people's reactions are never fully known, so there is always more to guess at. Meanwhile they are going over their own remarks."
        close: "Trust your goodwill to come across. Send the next message as you first wrote it, and leave it unread afterwards."
      strain:
        with: support
        why: "A mind goes round in circles most when it is tired and alone."
        for: "You have someone who can shrink a worry just by hearing it."
        against: "Tiredness keeps the thinking going while taking away the power to finish it. By bedtime a passing remark can seem like a crisis."
        close: "Say the thought aloud to that person once, and then call it dealt with. If it crowds most of your days, tell a doctor too."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          "yes": "You probably are overthinking, and you look ready to do less of it."
          lead: "You stop overthinking by giving your first sensible thought the job, and not interviewing any others."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your good judgement. After an hour of going round and round, you usually arrive at what you thought in the first minute."
          against: "Against you was {{ card.nom }}, the feeling that every word carries a hidden meaning. But it {{ deed }}, and the habit is loosening. Most things are said or typed by someone who is also looking for their keys."
          close: "Your first reading is usually good enough, so you can afford to trust it. Next time you catch yourself going over something, allow one more look, then get up and do a job that needs both hands."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, strain]
          almost: "You may well be overthinking, and you can cut it down with some practice."
          not-yet: "The overthinking will not stop straight away, but you can start to shorten it."
          "no": "You cannot simply order yourself to stop overthinking, but you can give it less of your day."
          lead: "You will overthink less once you stop expecting one more go over it to make you certain."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about getting things right with people, and that makes you thoughtful company."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: wanting to be sure. Going over something feels like working on it, but the tenth replay has no more information in it than the first."
          close: "You can be considerate without checking everything ten times. When a worry starts, jot it down and give it ten minutes after tea. Many will have gone stale by then, and any that have not can be put to a friend."
  opinions:
    signs:
      - "people please*|pleasing, what people|others|everyone think~, what other people think"
      - "being judged, judging me, judge me, need~ approval|validation, seeking approval|validation, other peoples opinions, everyone to like me, self conscious, what they think, what ppl think"
    "yes": "Other people's opinions look set to lose their hold on you."
    almost: "You should come to mind less what people think, if never quite stop."
    not-yet: "It will take more practice before you can disappoint someone and sleep well."
    "no": "You are unlikely to stop caring what people think, but you can care about fewer of them."
    note: "Being considerate is worth keeping, so long as you are one of the people who get considered."
    counsel: "Write down the five people whose opinion you really value, and let one person who is not on the list be disappointed."
    avoid: [failed.doubt, failed.delay, out.warmth]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "You can stop living by what people think, and you look ready to start."
          lead: "You care less about pleasing everybody by choosing a few people whose opinion you really value."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your own opinion, which has been there all along, waiting politely for everyone else to finish."
          against: "Against you was {{ card.nom }}, the fear of somebody being a bit displeased. But it {{ deed }}, and you should find that it can be survived. People think about you for a moment and then go back to thinking about themselves."
          close: "You can stay considerate and count yourself among the people to be considered. Next time you are about to agree automatically, say, “Let me get back to you,” and find out what you want."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, past]
          almost: "You can care less what people think, though it will feel rude at first."
          not-yet: "Other people's opinions may weigh on you a while longer, because the habit is an old one."
          "no": "You are unlikely to stop caring what people think altogether, but you can stop obeying it."
          lead: "You stop pleasing everybody by doing small things your own way while you still feel uncomfortable about it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You notice how other people feel, and that is a gift worth keeping."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: long practice. Keeping everybody happy has worked so well that a slight frown now feels like an emergency, and you have said “I don't mind” before checking."
          close: "You do not have to stop caring before you start choosing for yourself. State one preference a day, even if it is only where to sit, and begin with the people you feel safest with."
  shy:
    signs: ["shy*, awkward, my shell, parties, small talk, socially, introvert*, rizz"]
    note: "Shyness feels far more visible than it is, and from outside it often passes for being a good listener."
    counsel: "Next time you are among people, aim for one short conversation, and count that as the whole job done."
    avoid: [failed.doubt, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Your shyness should loosen its grip, and you will not have to become someone else for it to."
          lead: "The way out of shyness is to get curious about the other person, one short conversation at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for noticing. Quiet people have usually been paying attention all along, and most of the world is longing for somebody to listen."
          against: "Against you was {{ card.nom }}, the sense of being watched and marked. It is far less visible than it feels, since the others are busy wondering how they came across. The card {{ deed }}, and that spotlight should dim."
          close: "You do not need to be louder, only to let your interest show. Each day, ask one person one question more than you have to, and count it a success whatever they answer."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          almost: "You should get much easier with people, though you may always be shy for the first ten minutes."
          not-yet: "Coming out of your shell will take some practice yet, and going slowly is fine."
          "no": "You may never be the loudest in the room, but shyness need not keep you out of it."
          lead: "Shyness eases when you speak before you feel ready, starting with very small things."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to reach people, and with the few you know well you are probably quite different."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the editor in your head. It holds each remark back for checking, and by the time it is approved the conversation has moved on. Confident people say dull things all day and nobody minds."
          close: "The person you are with friends can come out elsewhere if you lower the standard. Say something perfectly ordinary in the first minute of the next gathering, before the silence has time to set."
  impostor:
    signs: ["fraud, imposter, impostor, know what i am doing"]
    note: "Feeling like a fraud is commonest among capable people, who compare their own doubts with everybody else's calm face."
    counsel: "Keep a list of things that went right because of you, and ask someone you admire whether they ever feel a fraud."
    avoid: [failed.delay, out.warmth]
out:
  clarity:
    with: doubt
    why: "You feel surer of yourself when you know what you really think."
    for: "Your strength is a clear, careful mind. You think things through, and that makes your opinions worth hearing."
    against: "The habit of arguing against yourself is weakening. You are starting to notice when a thought has come round for the third time, and to leave it there."
    close: "So trust your thinking enough to say it aloud. Once this week, give your opinion without first apologising for it, and notice how calmly it is received."
  warmth:
    with: others
    why: "You are at your most confident when you are busy being kind."
    for: "Your strength is a warmth that puts people at ease. They remember that long after they have forgotten whether you said anything clever."
    against: "The feeling that other people are judging you is fading. It is dawning on you that most of them simply hope to be liked in return."
    close: "With nobody to impress, you need only be as friendly as you already are. Be the first to say hello tomorrow, wherever you would usually wait."
  steadiness:
    with: past
    why: "The best reason to trust yourself is how much you have already coped with."
    for: "Your strength is reliability. You do what you said you would, nerves or no nerves, and other people trusted that long before you did."
    against: "Any old feeling of not being good enough is fading. You have done too much for it to be true."
    close: "So keep proving that you can rely on yourself. Make one small promise each morning this week, and tick it off at night when you have kept it."
failed:
  doubt:
    with: clarity
    why: "It is hard to trust yourself while decisions keep being reopened."
    for: "Your strength is good judgement. You notice a great deal, and your first considered answer is usually a sound one."
    against: "Second-guessing can have you reading a two-line message six times before sending it. The sixth reading finds nothing new, and only leaves you less sure of yourself."
    close: "So give your judgement the chance to be proved right. For one day, check each small thing once, and count how little goes wrong."
  others:
    with: warmth
    why: "Confidence comes more easily when other people's opinions take up less room."
    for: "Your strength is a warm interest in people. When you are really listening to someone, you forget to be nervous."
    against: "Other people's opinions can take up so much of your attention that little is left for talking. Most of them are busy wondering what you think of them."
    close: "So think about putting them at ease instead. The next time you are in company, find whoever looks least comfortable and ask them a question."
  ideal:
    with: openness
    why: "There is far less to worry about once ordinary mistakes are allowed."
    for: "Your strength is that you like learning. When something interests you, getting it wrong is only a way of finding out more."
    against: "It is easy to expect too much of yourself, as though confident people never blushed or lost their thread. Then one stumble seems to spoil a whole good conversation."
    close: "So treat mistakes as a normal part of learning. Try something that you are bound to be bad at, somewhere that it does not matter."
  past:
    with: steadiness
    why: "A few bad memories can have too much effect on how you see yourself."
    for: "Your strength is persistence. You have turned up nervous more times than anyone knows, and done the thing all the same."
    against: "An old embarrassment or unkind remark can come back just when you need your nerve. A hundred occasions that went well stay forgotten."
    close: "All those times that you turned up are better evidence than one bad day. Write down five of them, and read the list before the next daunting occasion."
  strain:
    with: support
    why: "Self-doubt is always worst when you are tired and on your own."
    for: "You have people who think well of you, and who can often shrink a worry just by hearing it."
    against: "A weary mind goes round and round without finishing anything. By bedtime a passing remark can seem like a crisis, and a poor night leaves you shakier the next day."
    close: "So talk to one of those people before the worry has time to grow. Say it aloud once, and if such thoughts crowd most days, tell a doctor too."
  delay:
    with: steadiness
    why: "If you wait to feel sure of yourself, you never get the practice."
    for: "Your strength is that you improve steadily. Plenty of things that you now do without thinking once made you nervous."
    against: "It is tempting to put off an awkward phone call until you feel stronger. Each delay makes it a little more frightening."
    close: "So start practising now, on small things. Choose something only slightly daunting, such as asking for help in a shop, and do it three times this week."
