# A choice between people who are romantic prospects. Nothing is known of them, and no reading speaks ill of anyone.
whole:
  out:
    - helps: [warmth]
      hinders: [ideal]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for feeling at ease. The best sign in romance is liking who you are in somebody's company, and coming home with more energy than you left with."
      against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It speaks ill of nobody, but it asks whether you like that choice more in theory than in practice."
      close: "Feeling at ease with someone lasts longer than liking the idea of them. Imagine a long, delayed train journey with each, and notice which you would not mind. If that is not {{ chosen }}, believe the train."
    - helps: [steadiness, clarity]
      hinders: [doubt]
      for: "Speaking for {{ chosen }} is {{ card.nom }}, which {{ deed }}. It stands for knowing where you are with somebody. A month from now, that will matter more than any first impression."
      against: "The doubt over {{ other }} comes from {{ card.nom }}, which {{ deed }}. It finds no fault with anyone, but suggests that you may be having to talk yourself into that choice."
      close: "It is better to start with somebody you feel sure of than somebody you keep debating. Live with {{ chosen }} as your answer for a day, and see whether you feel pleased or start arguing. Whoever you pick, be kind and clear with the other."
details:
  love-both:
    signs: ["two people i love, love them both, love both, in love with two|both, an affair"]
    note: "When you care for both, no choice will be painless, so the ache is no sign that you have chosen wrongly."
    counsel: "Spend a few days apart from both, and work out what you owe each of them by way of honesty."
    avoid: [out.openness, out.support]
  loves-me:
    signs: ["who loves me or, or the one|man|woman|guy|girl who loves me"]
    note: "Being loved and loving are both needed, and it is fair to hold out for some of each in the same person."
    counsel: "Ask yourself with which of them the missing half could really grow, and remember that neither is also an answer."
    avoid: [out.support, out.openness]
  deadline:
    signs: ["want~ an answer, same night|evening|day"]
    note: "Having to answer soon does not mean deciding for life, only whom you would like to see next."
    counsel: "Give your answer to each of them yourself, kindly and in good time, and leave nobody waiting in reserve."
    avoid: [out.openness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It trusts what you knew before the clock started. There is usually one name that you are a little gladder to see on your phone."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. That is nothing against the person. It warns of saying yes because an answer is due, or because this would be the harder one to disappoint."
          close: "Let your own wish decide, however near the deadline is. Imagine having sent each of them a no, and notice which you would want to take back. “I'm not ready” is an honest answer too."
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It shrinks the question to a size that you can answer in time. You are only saying whom you want to see next, and nobody is booking a church."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints that some of the pull comes from having to give this person up. Anybody looks wonderful when the door is about to close."
          close: "Choose for the company that you would enjoy once the pressure is off. Sleep on it if there is time. Then tell them both kindly, and keep neither in reserve."
  attached:
    signs: ["i have a boyfriend|girlfriend|husband|wife|partner, i am married, my husband|wife|boyfriend|girlfriend or, or my husband|wife|boyfriend|girlfriend"]
    note: "As you are already with someone, there are two questions here, and whether you are happy there comes first."
    counsel: "Before acting on any of it, work out what you are missing with your partner, and whether you have said so."
    avoid: [out.openness, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}, though only as a thought to try out. It stands for being with someone around whom you like who you are, on dull days as well as bright ones."
          against: "{{ card.nom }}, which {{ deed }}, stands by {{ other }} and says nothing against the person. It warns that the comparison is uneven, since you know one of them as a partner and the other partly as a possibility."
          close: "There are two questions here, and whether you are happy in your relationship comes first. Answer that as if nobody else existed, and talk it over with someone discreet before you act on {{ chosen }} or anything else."
        - helps: [warmth, openness]
          hinders: [strain, silence]
          for: "On the side of {{ chosen }} is {{ card.nom }}, which {{ deed }}. It speaks for the one with whom you could be most truthful. Butterflies and comfort both change with time, and being able to talk lasts better than either."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It finds no fault there, and only asks whether it is the person you would miss, or the safety or excitement that comes with them."
          close: "Three lives are touched by this, so take the cards' answer as a way of hearing your own. Notice whether {{ chosen }} brought relief or a pang, and give yourself a quiet week before making anyone a promise."
  hurts:
    signs: ["ruin~ my life, toxic, treats me badly|like, makes me cry, hot and cold, bad boy, red flag~"]
    note: "Whatever the cards say, give most weight to how each of them treats you in a bad week."
    counsel: "Think back over the last month with each, and count the days that ended with you feeling worse about yourself."
    avoid: [out.openness, out.support]
  close-pair:
    signs: ["two best? friends, are best? friends|brothers|sisters|cousins|twins, ex is|s best? friend|mate|brother|sister, exs best? friend|mate|brother|sister"]
    note: "With the people involved so close to one another, how you choose will be remembered as long as whom."
    counsel: "Be sure before you show it, and see that the other one hears it from you and not at second hand."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a liking that would be there even if you had met this person alone, with nobody standing alongside for comparison."
          against: "Against {{ other }} there is only {{ card.nom }}, which {{ deed }}. It finds no fault in the person, but hints that some of the appeal comes from seeing the two together."
          close: "These two are close and will compare notes, so how you choose matters as much as whom. Be sure before you show it, encourage only one, and let the other hear it kindly and early."
        - helps: [steadiness, openness]
          hinders: [haste, others]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. This looks like the one with whom you are most at ease, and whom you would still pick after the excitement of having a choice had gone."
          against: "{{ card.nom }}, which {{ deed }}, leans away from {{ other }}. There may be real fondness here, of a kind that could do very well as friendship, which is lucky, since you will go on meeting."
          close: "With two people so near each other, you cannot try one and then the other without hurting both. Take a week to notice whom you want to tell things to, and flirt with neither meanwhile."
  proposals:
    signs: ["proposal~, rishta~, arranged, biodata, suitor~"]
    note: "A proposal tells you about work and family, and only talking will tell you who is good company at breakfast."
    counsel: "Ask for a private talk with each before answering either proposal, and find out where and how you would live."
    avoid: [out.openness]
  ex:
    signs:
      - "ex, old flame, go|going back to, first love"
      - "high school sweetheart, childhood sweetheart, old boyfriend|girlfriend, get back with, one that|who got away, baby daddy"
    note: "Someone from your past is hard to compare fairly, because you know one story's ending and only the other's beginning."
    counsel: "Write down why it ended with your ex and what has changed since, and read that before you tell anyone anything."
    avoid: [out.openness, out.support]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It stands for liking who you are in someone's company now, on an ordinary day, whatever has gone before."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of falling for an edited version. Memory cuts the bad parts out of an old love, and hope has not yet put them into a new one."
          close: "Compare the two people as they have actually behaved this month. Write down why the old relationship ended and what you really know of the new one, and promise nobody anything until you have read it over."
        - helps: [steadiness, openness]
          hinders: [past, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a future that you can picture in some detail, with the shopping and the bad moods included."
          against: "The doubt about {{ other }} comes from {{ card.nom }}, which {{ deed }}. It suggests choosing in order to escape a feeling. An ex can be a cure for nerves, and someone new can be a cure for an ex."
          close: "The old love and the new should each be wanted for themselves. Ask whether you would choose either if the other did not exist, and take a fortnight to answer. Neither is an answer too."
  family-view:
    signs: ["mum|mom|mother|dad|parents|family|friends ... like~|love~|prefer~|want~|argu*|think~|say~"]
    note: "The people around you have their views, but it is you who would be there on the wet Tuesdays."
    counsel: "Ask your people what exactly they have seen in each, and then make up your mind somewhere on your own."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It asks who you are glad to be with when nobody else is in the room. Your family and friends see the visits, and you would be living the rest."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. That is no criticism of the person. It warns of choosing as an answer to other people, whether to please them or to prove them wrong."
          close: "Hear the advice, and then make the choice your own. Imagine that everyone liked them both equally, and notice whose name comes first."
        - helps: [steadiness, openness]
          hinders: [others, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It favours the one with whom you are most yourself. People who love you can sometimes see that from outside, and sometimes they only see who is easier at dinner."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints that all these opinions have coloured the picture, since approval can make a person seem safer, and disapproval more exciting."
          close: "Their reasons are worth more to you than their votes. Ask the person you trust most what they have actually noticed. Take anything about how you are treated seriously, and feel free to ignore the rest."
  slow-texter:
    signs: ["takes _ days|hours|ages|forever, never text~|replies, leaves me on read"]
    note: "A slow reply makes any message more exciting, so judge them by their company and leave the phone out of it."
    counsel: "See each of them in person this fortnight, and judge by how you feel on the way home."
    avoid: [out.openness, out.support]
  safe-or-spark:
    signs:
      - "safe|steady|reliable|stable|sweet|kind|nice|sensible & fireworks|spark~|butterflies|flip|exciting|wild|fun|funny|laugh|chemistry|motorbike|passion"
      - "safe|steady|reliable|stable|sensible|dependable|boring & chaotic|alive|insane|passion*|chemistry|thrill*|electric|unpredictable, nice|good guy & bad boy, on paper & chemistry|spark~|passion, stability|security & passion|excitement|chemistry"
    note: "Comfort and excitement are less opposed than they look: steady people can surprise you, and exciting ones can be kind."
    counsel: "Try something adventurous with the steady one and a dull errand with the exciting one, and see who surprises you."
    avoid: [out.openness, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It stands for liking who you are in someone's company. That is the part of both comfort and excitement that lasts."
          against: "With {{ other }}, {{ card.nom }}, which {{ deed }}, gives a caution. You may be drawn to an idea, of being looked after or of being swept away, more than to the person."
          close: "Safe and exciting are only labels, and you would be spending your time with a whole person. See {{ chosen }} in a setting that goes against type, lively if you expect calm and calm if you expect sparks, and notice how you feel."
        - helps: [steadiness, warmth]
          hinders: [doubt, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that the missing half could grow here. Steady people turn out to be funny, and exciting ones can be good in a crisis."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}, through no fault of theirs. It warns that you might go on missing whatever you gave up, and asking them to be somebody else."
          close: "You will want both some calm and some spark, so choose where you could have a little of each. Picture {{ chosen }} beside you at a party, and then on a day when you have a cold. You should be glad both times."
  money:
    signs: ["rich, wealthy, broke, loaded, boat, yacht, money"]
    unless: ["broke up|my"]
    note: "Money changes where you would have dinner, and does very little for the conversation."
    counsel: "Spend a day that costs nothing with each of them, and see which one you are sorry to end."
    avoid: [out.openness]
  far:
    signs: ["long distance, abroad, overseas, far away, hours away, another city|country"]
    note: "Distance flatters a person and makes them harder to see, so allow for both when you compare."
    counsel: "Picture an ordinary week with each a year from now, and be honest about who would have had to move."
  jobs:
    signs: ["fireman, firefighter, accountant, dentist, doctor, engineer, lawyer, poet, plumber, teacher, nurse, musician, drummer, banker, chef, artist, farmer, pilot"]
    note: "A job makes a handy label, but you would mostly be getting the person who comes home from it."
    counsel: "Describe each of them to a friend without saying what they do, and hear which one you talk about longer."
    avoid: [out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for good company after working hours. The cards see somebody here whom you would still like talking to once you had heard all the stories about the job."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It finds no fault with the person, but warns that you may be drawn to how the job sounds. That part is mostly enjoyed while telling your friends."
          close: "You would be going out with whoever comes home from the work, so choose by the company. Describe each of them to a friend without saying what they do, and notice which one you talk about for longer."
        - helps: [openness, clarity]
          hinders: [means, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a life that would fit easily beside your own, with room for you in an ordinary week."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}, though only on practical grounds. Every line of work brings its own hours and its own kind of tiredness, and the cards suspect that these would suit you less well."
          close: "What somebody does for a living matters less than what is left of them for you afterwards. Ask each of them how they spent their last day off, and see which day you wish you had been there for."
  daily:
    signs: ["from|at work, coworker~, colleague~, in|from my _? class|course|office"]
    note: "Where you see someone most days, choose gently, because you will go on meeting whatever you decide."
    counsel: "Spend an hour with each somewhere that you do not usually meet, and see how much of the liking comes along."
  both:
    signs:
      - "seeing|dating both, talking to two|three|<number>, both like|want me, like both|two"
      - "seeing two|2, dating two|2, texting both, two matches, juggling two, in love with two|both, feelings for two|both, love them both, like them both, torn between two, fancy both|two"
    note: "Liking more than one person is no crime, as long as nobody believes that they are the only one."
    counsel: "Make sure that each knows you have not settled on anyone, and give yourself a date for deciding."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It stands for ease, and for liking who you are on the way home. When two people both appeal, that tells you more than comparing their good points."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It finds no fault with anybody. It only warns that you can hold on to an option because you hate to lose one, which is different from wanting it."
          close: "Liking two people is no crime, provided neither believes they are the only one. Live for a day as if you had settled on {{ chosen }}, and notice whether you feel more relief or regret."
        - helps: [steadiness, openness]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for what would still be good on a dull day, when you are tired and have nothing interesting to say."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of being drawn to a possibility. While you like two people, each makes up for what the other lacks, and no single person will match the pair."
          close: "Go by how each one is with you, and be honest with both while you decide. Next time you have good news, notice whom you want to tell first, and see whether that agrees with {{ chosen }}."
  prom-date:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          for: "{{ card.nom }}, which {{ deed }}, says go with {{ chosen }}. A big night out is mostly queuing, sitting and shouting over music, and this looks like the company to make those parts fun."
          against: "With {{ other }} comes {{ card.nom }}, which {{ deed }}. It is nothing against them, but you might spend the evening checking how it was going instead of dancing."
          close: "It is only one night, so take the person you can look silly in front of. Nobody is being chosen for life. Settle it soon, and if anyone is waiting on your answer, tell them kindly before word gets round."
        - helps: [support, warmth]
          hinders: [ideal, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a date who would fit in at your table and still come looking for you when a good song starts."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. Some of the appeal may be how you would look arriving together, and arriving takes about two minutes."
          close: "Pick your date for the four hours after the photographs. Imagine the journey home with each of them, shoes hurting, going over the night. Whoever you are still laughing with is the one to talk to about tickets."
  keep-both:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, haste]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. Seeing two people can be perfectly fair while nothing has been promised, and this is the course that the cards think you could comfortably explain to both."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of letting people assume things. One of the two may already be telling friends about you, while you still think of it as early days."
          close: "Whether you go on seeing both or settle on one, nobody should be in for a surprise. Next time you talk to each, ask what they are hoping for, and be as frank in return."
        - helps: [warmth, clarity]
          hinders: [doubt, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It favours giving your feelings a proper hearing. With two people in the picture, the useful clue is whose message you hope it is when the phone goes."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. The risk there is that you go on comparing. Each of the two looks short of whatever the other has, and you never quite get to know either."
          close: "Seeing both is only worth it while you are still learning something. Give yourself a date to decide by, and until then promise neither of them more than you mean."
out:
  steadiness:
    with: doubt
    for: "You could feel steady with this person, and let things grow at a pace that suits you."
    against: "You might feel less sure of where you stand there, and it is easy to mistake that suspense for passion."
    close: "So {{ chosen }} has the edge, because it is easier to enjoy someone when you feel secure. Notice your mood an hour after talking to each of them."
  warmth:
    with: ideal
    for: "Affection could come easily with this person, even on a day when you had a cold and nothing amusing to say."
    against: "You may be expecting a great deal there, and any real person would find it hard to live up to."
    close: "Everyday affection will make you happier than a daydream, and that favours {{ chosen }}. Ask yourself whom you would rather ring with disappointing news."
  clarity:
    with: silence
    for: "With this person you could be honest, and say what you think without rehearsing it first."
    against: "You might find yourself leaving things unsaid there, and it is lonely to be liked without being really known."
    close: "So the case for {{ chosen }} is that you could speak freely. Mention something that you really care about, and see how it is received."
  support:
    with: others
    for: "You are likely to feel supported by this person, and to have someone on your side in a bad week."
    against: "Other people's opinions could weigh on you there, and make it hard to tell what you feel yourself."
    close: "Having someone on your side matters more than what people think, which points to {{ chosen }}. Picture a day with each of them that nobody would ever hear about."
  openness:
    with: past
    for: "This person could bring out your curiosity, and a lighter side of you that does not always get a chance."
    against: "Old feelings may be part of the pull there, and you could slip into habits that have not made you happy before."
    close: "So {{ chosen }} offers the better chance of something new. When you next talk, ask a question that you have never asked, and see where it leads."
