# Whether the asker's channel, blog or music will take off. It may be just begun or long running, and the asker may be young.
slow: true
"yes": "The cards see your audience growing."
almost: "Your audience looks likely to grow, by steps rather than in one leap."
not-yet: "Your work is not about to take off just yet."
"no": "On its present course, your work looks likely to keep a small audience."
dated: "Your audience may begin to grow {{ time }}."
early: "A first stir of interest in your work may come {{ time }}."
undated: "The cards can put no date on a bigger audience."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [silence, doubt]
      "yes": "The cards think your work will get noticed, by a handful of people at first and then by many more."
      lead: "The cards see a modest audience that really likes what you do, and starts telling others."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own taste. The bits that nobody else would have thought of are the bits that get passed on."
      against: "Against you was {{ card.nom }}, the silence after you put something out. It feels like a bad review, but mostly it means that people have not seen it yet. The card {{ deed }}, so that should change."
      close: "A quiet start is no reason to sound like everybody else. Pick the thing you most enjoyed making, and send it to three people who like that sort of thing. That is how an audience begins."
  failed:
    - helps: [steadiness, warmth]
      hinders: [others]
      almost: "Your work can get noticed, though probably by fewer people at first than you are hoping."
      not-yet: "It will take a good while longer for your work to get widely noticed."
      "no": "Your work may not get much attention for now, and that does not mean it is no good."
      lead: "The cards see a quiet reception, with a few people caring more than the numbers show."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You actually make things and put them out, while most people only mean to."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for everything else competing for attention. Luck and timing decide a lot, and good work gets passed over every day."
      close: "You cannot make a crowd look up, but you can look after the audience you have. Thank the next person who takes an interest, and ask what caught their eye. Then make some more of that."
    - helps: [clarity, openness]
      hinders: [ideal, haste]
      almost: "You should get noticed in time, if you can keep enjoying the work while your audience builds."
      not-yet: "Your big break has not come yet, and audiences grow far more slowly than they seem to."
      "no": "You are unlikely to take off overnight, so do not let that spoil the fun."
      lead: "The cards see your work improving faster than your audience grows, at least for a while."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You can tell when something you have made is good, and you get better at telling with everything you finish."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against comparing yourself with overnight successes. Nobody shows you the years they spent being ignored."
      close: "While your audience is small, your own opinion is a better guide than the numbers. Next time, write down what you like about your work before anybody sees it. Then compare it only with the last thing you made."
details:
  app:
    names:
      your app: "my app"
      your game: "my game"
      your website: "my website|site"
      your Discord server: "discord"
      your mod: "my mod"
      your plugin: "my plugin|extension"
      your forum: "my forum|subreddit"
      your online course: "my online? course"
      your Roblox game: "roblox"
      your Minecraft server: "minecraft server"
      your Patreon: "patreon"
    "yes": "The cards see people finding their way to {{ it }}."
    almost: "People should come to {{ it }}, by steps rather than in one leap."
    not-yet: "It may be a while before {{ it }} catches on."
    "no": "On its present course, {{ it }} looks likely to have only a few users."
    note: "The first users nearly always have to be fetched by hand, one at a time."
    counsel: "Sit beside three people while they try {{ it }}, and mend whatever makes them hesitate."
    avoid: [out.steadiness, out.warmth, failed.haste, failed.strain, failed.doubt]
  living:
    signs:
      - "monetis*, monetiz*, live off, make money, make a living, full time"
      - "pay the bills|rent, earn from|anything|money, sponsor*, brand deal~, ad revenue, adsense, get paid, quit my day? job, royalties, paid subscribers"
    "yes": "The cards see your work beginning to pay."
    almost: "Your work may earn something, though not a living at first."
    not-yet: "Your work is not about to pay its way just yet."
    "no": "On its present course, your work looks unlikely to pay the bills."
    note: "The money comes long after the audience does, so keep another income while you find out."
    counsel: "Work out what one month's costs would take in views or sales, and aim first at covering a single bill."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, means]
          "yes": "The cards see your work starting to pay, in trickles before it is anything like a wage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who come back for more. A few hundred who really care can be worth more than thousands who scroll past."
          against: "Against you was {{ card.nom }}, the long unpaid apprenticeship, in which the money arrives well after the audience. But it {{ deed }}, so the first earnings may be in sight."
          close: "You can let this grow into a living without asking it to be one yet. Keep your other income, and give your keenest followers one simple way to pay you."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, others]
          almost: "Your work may well earn something, though more like pocket money than a living at first."
          not-yet: "It is likely to be a good while before your work makes real money."
          "no": "On its present course, the cards would not count on your work paying the bills."
          for: "{{ card.nom }}, which {{ deed }}, stands for the skills that you are building. They have a value even where the clicks do not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the tiny amount that a play or a view is worth. The people you see living on this are the few for whom it worked, and most of them also sell something."
          close: "Your work has a better chance of lasting if it does not have to feed you. Find out how someone a little ahead of you really earns, and try that on a small scale before giving anything up."
  fame:
    signs: ["famous, fame, celebrity"]
    "yes": "The cards see your name becoming known."
    almost: "You look likely to be known in your own corner, if not everywhere."
    not-yet: "Fame is not about to knock just yet."
    "no": "On your present course, the cards see a small following more than fame."
    note: "Fame is mostly a side effect, so it helps to love the thing that you would be famous for."
    counsel: "Decide what you would like to be known for, and finish one piece of it this month."
    avoid: [failed.strain, failed.haste, failed.doubt]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          "yes": "You have a real chance of making a name for yourself, starting with a few people who love what you do."
          lead: "If fame comes, it will be for one particular thing that you kept doing before anyone was watching."
          for: "For you is {{ card.nom }}, which {{ deed }}: the nerve to be seen. Plenty of people would like to be famous, and very few will put something out, watch it get eleven views and make another."
          against: "Against you was {{ card.nom }}, the sheer number of others trying. But it {{ deed }}, and the crowd should thin. Many are copying whoever was big last year, which leaves room for someone who sounds like themselves."
          close: "Your best chance of being known is to be easy to tell apart. Finish the sentence “I'm the one who”, and make three things this month that fit it."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, others]
          almost: "You could become well known in your own corner, if not quite a household name."
          not-yet: "Fame is still a long way off, and there is plenty to get good at in the meantime."
          "no": "On your present course, a loyal following looks more likely than fame."
          lead: "Becoming famous depends heavily on luck, and the part that is up to you is what you would be famous for."
          for: "On your side is {{ card.nom }}, which {{ deed }}: ambition. You feel that you have something to show people, and that gets a person started while others are still being embarrassed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. You only ever see the people who made it, so it looks as if that is what usually happens. For each of them, there were thousands just as good who were never in the right place that day."
          close: "Put your ambition into something that you would love doing for an audience of fifty. Make one piece of it this week, and show it to a person whose opinion you respect."
  gig:
    signs:
      - "turn up, gig, our slot, a slot"
      - "come to my|our show|concert|set|recital, empty room, fringe & show, open mic, sell out the|our|my show|venue, headline show"
    "yes": "The cards see a good crowd for you."
    almost: "You should get a decent crowd, if not a packed room."
    not-yet: "The big crowds look further off than this."
    "no": "It may be a small crowd this time."
    note: "People come to a gig because somebody asked them personally, far more than because they saw a poster."
    counsel: "Invite ten people to the gig by name, and ask each of them to bring one more."
    avoid: [out.steadiness, out.openness, failed.haste, failed.ideal, failed.doubt, failed.strain]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, silence]
          "yes": "The cards see a good crowd turning up for your gig."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who already like you, and the people they can drag along. Every following began as somebody's flatmates."
          against: "Against you was {{ card.nom }}, the picture of playing to the bar staff. But it {{ deed }}. Audiences buy late and arrive later, so a room can be empty at soundcheck and full by the second song."
          close: "People will come to your gig if they are asked by name. Have each of the band message ten friends personally, with the time that you are actually on."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          almost: "Your gig should draw a decent handful, if not the full room you hope for."
          not-yet: "It may take a few more gigs before the crowds start turning up."
          "no": "The crowd at this gig may be small, which is how nearly every band begins."
          for: "{{ card.nom }}, which {{ deed }}, stands for having a stage and something to play on it. Twelve people who have a great night will talk about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the competition, which is mainly the sofa. A like on the poster costs nothing, and “I'll try and make it” is generally a farewell."
          close: "You cannot fill the room by wishing, but you can make sure that those who come will come again. Remind your likeliest people on the day, call them down to the front, and play as if it were packed."
  viral:
    signs:
      - "viral, blow up"
      - "fyp, for you page, explore page, trending, million views, pop off, blows up, blowing up"
    "yes": "The cards see something of yours catching on."
    almost: "Something of yours should catch on, if not quite go viral."
    not-yet: "Your big moment does not look due just yet."
    "no": "The cards would not count on going viral."
    note: "Nobody can arrange that sort of luck, but it does most for people who have plenty more to show."
    counsel: "Get your three best posts to the top of your page, so that any sudden crowd has a reason to stay."
    failed:
      ideal:
        with: openness
        why: "The post that takes off is hardly ever the one that was meant to."
        for: "You are willing to try things, and every different attempt is another ticket in the draw."
        against: "The dream of one huge hit makes ordinary numbers feel like failure. It can stop you noticing the post that did twice as well as the rest."
        close: "So follow the small surprises. Find your best performer of the past month, and make three more that open the same way."
      others:
        with: warmth
        why: "Going viral is decided by strangers and a machine, and you can instruct neither."
        for: "You enjoy what you make, and people pass on things that were plainly fun to do."
        against: "Other people's overnight successes are all that you get shown. The hundreds of posts that they made first stay out of sight."
        close: "So make something for one person instead of a million. Think who would send it straight to a friend, and aim the next post at them."
      haste:
        with: steadiness
        why: "A sudden leap, when it comes, usually follows a long run of quiet posts."
        for: "You can keep posting at a steady rate, and you get a little better with each one."
        against: "Impatience has you refreshing the count within minutes. It is tempting to delete whatever starts slowly, before it has had its chance."
        close: "So judge by the batch. Put out your next ten as planned, leave them all up, and only then compare the figures."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [ideal, delay]
          "yes": "One of your posts has a real chance of taking off, and probably not the one you expect."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to keep putting things out. Each one is another chance of reaching the person who sends it to everybody."
          against: "Against you was {{ card.nom }}, the urge to copy whatever blew up last week. It {{ deed }}, so your own ideas should get their turn. It is usually the thing made in ten minutes that travels, which is annoying for the rest."
          close: "You are likelier to go viral by making plenty in your own way than by chasing a formula. Find the post that people shared most, and make another like it, with the best moment first."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, ideal]
          almost: "One of your posts may do far better than usual, without quite going viral."
          not-yet: "It may take a good many more posts before one of yours takes off."
          "no": "Do not count on going viral, though you can still build an audience."
          for: "For you is {{ card.nom }}, which {{ deed }}. You make things and show them to people, while most only scroll. You get better with each one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the feed, which decides who sees what and never explains. You only ever see the posts that won, so going viral looks far commoner than it is."
          close: "You cannot make a post blow up, but you can make the next one better. Work on its first three seconds, and do not look at the views until the following day."
  small:
    signs:
      - "stuck at, <number> subs|subscribers|listeners|viewers|followers"
      - "plateau*, stuck on, stopped growing, stalled, flatlin*, stagnant, not growing"
    note: "A number like that looks small on a screen, but each one is a person who chose to come back."
    counsel: "Ask the people who already follow you what keeps them coming, and make the next piece mostly of that."
    avoid: [failed.ideal]
    failed:
      delay:
        with: steadiness
        why: "An audience can sit at the same size for a long while without that being its limit."
        for: "You have carried on with very little applause, and you are better at this than when you began."
        against: "The wait is disheartening, because the work improves long before the number does. It is easy to take a flat line for a verdict."
        close: "So give yourself a fair trial with an end. Make ten more, changing one thing, and then ask whether you still enjoy it."
      silence:
        with: support
        why: "Your numbers may say more about who has found you than about who would like you."
        for: "The few who follow you are real supporters, and there are other makers of your size in the same position."
        against: "Silence keeps a small following small. Platforms seldom recommend what is not already being passed around."
        close: "So borrow an audience and lend your own. Ask one maker with a similar following to do something with you, and tell everyone when it is out."
      doubt:
        with: clarity
        why: "With so few to go by, the figures cannot tell you whether the work is good."
        for: "You know which of your pieces you are proudest of, and why."
        against: "Doubt fills the gap where the feedback should be. One person leaving feels like a review, and you start changing things at random."
        close: "So get one real opinion to set beside your own. Show a stranger your best piece, and ask where their attention wandered."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "Your audience looks set to grow past the number that it has been stuck on."
          dated: "Your numbers should start to move {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people who already come back. With everything else in the world to choose from, they pick you, so something is working."
          against: "Against you was {{ card.nom }}, the count that never seems to change. It {{ deed }}, so the flat stretch may be ending. You have been getting better all along, and the number is always the last to hear."
          close: "If you can keep a few people interested, you can keep more once they find you. Ask your regulars what they come for, and put exactly that in your next title."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, delay]
          almost: "Your audience should grow, though by ones and twos rather than all at once."
          not-yet: "Your numbers are likely to stay about where they are for a while yet."
          "no": "Your audience is unlikely to take off unless you change how new people find you."
          dated: "Your numbers may begin to climb {{ time }}."
          undated: "There is no date for your numbers to climb until more strangers get to see your work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept going for a small crowd, which is harder than doing it for a big one."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: hardly anyone new is being shown what you make. That feels like being turned down, but people cannot turn down what they have never come across."
          close: "Making more will not grow your audience as much as being found in one new place. Cut your best half-minute into a clip, and share it where people already talk about that subject."
  outlet:
    names:
      your podcast: "podcast"
      your channel: "youtube, channel"
      your TikTok: "tiktok"
      your music: "ep, song, single, music, beats, album"
      your stream: "stream*, twitch"
      your band: "band"
      your newsletter: "substack, newsletter"
      your blog: "blog"
      your Instagram: "instagram, insta, reels"
      your video: "my ... video|videos|vid"
      your reel: "my reel|reels"
      your edit: "my edit|edits"
      your post: "my ... post"
      your mix: "my mix"
      your mixtape: "mixtape"
      your song: "my song|single|track"
      your album: "my album|ep"
      your fanfic: "fanfic*, my fic, ao3, wattpad"
      your webcomic: "webcomic, webtoon, my comic"
      your art: "my art|artwork|drawings"
      your painting: "my painting|paintings"
      your photography: "my photography|photos"
      your poetry: "my poetry|poems"
      your writing: "my writing"
      your book: "my book|novel"
      your zine: "zine"
      your film: "my short? film|documentary"
      your comedy: "my comedy|standup"
      your vlog: "vlog~"
      your Substack: "substack"
      your page: "my page|account"
      your radio show: "radio show"
      your animation: "my animation~"
      your open studio: "open studio"
      your exhibition: "exhibition"
    "yes": "The cards see {{ it }} finding its audience."
    almost: "{{ it | capitalize }} looks likely to catch on, by steps rather than in one leap."
    not-yet: "{{ it | capitalize }} is not about to take off just yet."
    "no": "On its present course, {{ it }} looks likely to keep a small audience."
    dated: "{{ it | capitalize }} may begin to catch on {{ time }}."
    undated: "The cards can put no date on {{ it }} taking off."
    counsel: "Describe {{ it }} in one sentence that would tempt a stranger, and put that sentence where they will see it first."
    failed:
      silence:
        with: support
        why: "Most of the people who would enjoy {{ it }} have never heard of it."
        for: "You know people who would gladly pass it on, and each of them reaches a circle that you cannot."
        against: "Keeping quiet feels more dignified than promoting yourself. But very little gets discovered merely by being there."
        close: "So give {{ it }} a proper introduction. Send your best piece to five people who like that sort of thing, and ask each to share it once."
      delay:
        with: steadiness
        why: "A following for {{ it }} is likely to gather a few people at a time."
        for: "You can keep adding to it, and everything that you have made goes on working for you."
        against: "The slow stretch is where most people stop. Effort goes in every week, and for a long time the figures barely answer."
        close: "So set a pace that you could enjoy even unnoticed. Give {{ it }} six more months of that, and compare the numbers only then."
      others:
        with: clarity
        why: "People have endless choice, so {{ it }} needs to be somebody's particular favourite."
        for: "You have a taste and a manner of your own, and you know when you are being true to them."
        against: "Other people with bigger names have got there first. Copying them is tempting, but it only reminds an audience of the original."
        close: "So lean on what is yours. Work out what {{ it }} has that the big names lack, and open your next piece with it."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, silence]
          "yes": "The cards think {{ it }} will find its audience, and that the numbers will climb."
          lead: "The cards see {{ it }} growing by word of mouth, slowly at first and then faster."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your first real fans, the ones who come back for more without being related to you."
          against: "Against you was {{ card.nom }}, the flat stretch when the numbers barely move and you suspect that half of them are you. But it {{ deed }}, so things may be about to pick up."
          close: "A few loyal fans are how the numbers start to move, because they bring others. Keep to a pace you could manage in a bad month, and ask the keenest of them to tell a friend about {{ it }}."
      failed:
        - helps: [warmth, openness]
          hinders: [others]
          almost: "There is an audience for {{ it }}, but you will probably have to go out and find them."
          not-yet: "The cards think {{ it }} will take longer to catch on, because too few people have come across it."
          "no": "The cards do not see {{ it }} taking off by itself, however good it is."
          lead: "The cards see {{ it }} pleasing the people who find it, and too few finding it so far."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your enthusiasm. People can tell when somebody loves what they are making."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the competition. Thousands of new things come out every day, and the apps recommend whatever is popular already."
          close: "People can only love {{ it }} if somebody tells them it exists. Find someone with a following about the size of yours, and suggest making something together. You will each reach new people, and it costs neither of you anything."
        - helps: [clarity]
          hinders: [strain, ideal]
          almost: "The cards can see {{ it }} growing, as long as watching the numbers does not wear you out first."
          not-yet: "The numbers for {{ it }} may stay modest a while longer, so pace yourself."
          "no": "The cards do not see {{ it }} getting big numbers for now, though a small following is still worth having."
          lead: "The cards see {{ it }} teaching you a lot, and the numbers testing your patience."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You started because you had something to share, and that is still a good reason."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against living by the numbers. You check them, you check them again, and soon the thing you loved feels like an unpaid job."
          close: "You will keep going longer if you enjoy {{ it }} more than you measure it. Look at the figures on one fixed day a week. Then make the next thing for somebody you know would love it."
  new-release:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, ideal]
          "yes": "Your release should find real listeners, including some who have never met you."
          lead: "Your release looks like starting with people you know and spreading one recommendation at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have finished something and put your name to it, and it takes only a few people who like it enough to say “listen to this”."
          against: "Against you was {{ card.nom }}, the play counter. Refresh it every ten minutes and you can believe that the world has heard you and declined, when the world is merely at work. But it {{ deed }}, and the numbers should start to move."
          close: "A few keen listeners will do more for this release than watching the streams will. Send it personally to ten people who like that sort of thing, and tell each which minute to try."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, ideal]
          almost: "Your release should get listeners, though they will come in dozens before they come in hundreds."
          not-yet: "The plays are likely to come slowly, and well after release day."
          "no": "Do not count on big numbers for this release, however good it is."
          lead: "The hard part for your release will be getting heard at all, more than being liked."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have made something that can be played, and it will still be there for anyone who finds you next year."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everything else that comes out on the same day. Strangers cannot like what they have never been shown, so a low count says very little about the work."
          close: "You have done the making, and finding listeners is a separate job. Cut your best twenty seconds into a clip, share it where people enjoy this kind of thing, and leave the figures alone for a week."
  milestone:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "You have a good chance of hitting that milestone if you keep posting what people come for."
          lead: "You are likely to reach your milestone in fits and starts, with a few posts doing most of the work."
          dated: "You could hit your milestone {{ time }}, if you keep posting steadily."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for turning up regularly. Everything you have made is still out there, so when one post catches on, newcomers find a reason to follow."
          against: "Against you was {{ card.nom }}, the count that sits on the same number for days. But it {{ deed }}. Audiences grow in steps, and the flat bits are where most people give up."
          close: "Making the next post will get you to the milestone faster than refreshing the total. Find the one that brought in the most followers, make a sequel, and look at the number once a week."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, ideal]
          almost: "You can reach that milestone, though probably later than the date you had in mind."
          not-yet: "That milestone is still some way off, and your following needs longer to build."
          "no": "At the present rate you are unlikely to hit that milestone soon, so try changing something."
          lead: "Reaching your milestone depends on giving a passing stranger a clear reason to follow."
          dated: "You may hit your milestone {{ time }}, with some flat spells on the way."
          undated: "There is no date for your milestone until more of the people who drop by start staying."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the people who already follow you. They look few as a number, and would look rather a lot in your kitchen."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of watching the target too closely. The milestone means a great deal to you, but a newcomer only wants to know what they will get by coming back."
          close: "The followers you have can show you how to reach the rest. Ask what made them stay, build your next three posts on the answer, and leave the milestone alone until those are out."
  just-starting:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          "yes": "People will turn up for what you are starting, a handful at first and then some strangers."
          lead: "Expect a small first audience, and a real thrill on the day it includes someone you do not know."
          for: "For you is {{ card.nom }}, which {{ deed }}: having something that you want to share. Whatever your subject, there are people looking for it, and some of them love getting in at the beginning."
          against: "Against you was {{ card.nom }}, the fear of launching to total silence. But it {{ deed }}, and it should not be as quiet as that. Twelve looks a sad number on a screen, and would be quite a crowd in your kitchen."
          close: "Your first few followers are out there, and they will need telling where to find you. Send the link to five people who would really like it, and begin your second piece before you look at the figures."
      failed:
        - helps: [openness, steadiness]
          hinders: [silence, haste]
          almost: "You should get a few people at the start, though most of them may already know you."
          not-yet: "An audience is unlikely to arrive with your first effort, so give it a good few more."
          "no": "Do not count on many people finding you at launch. Almost nobody is found that early."
          lead: "The start will probably be quiet, and will tell you very little about how good you are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to begin, and a beginner has the luxury of making mistakes while hardly anyone is looking."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: nobody knows yet that you exist. It is easy to take that for rejection, though people cannot turn down what they have never been shown. Half your first visits may be you, checking."
          close: "Treat the quiet start as rehearsal, and it will not be wasted. Decide to make ten before you judge, and share each in one place where people already care about the subject."
  views-dropped:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          "yes": "Your views should pick up again, with new people as well as some of the old."
          lead: "The drop looks like a dip in who gets shown your posts, and your audience should rebuild gradually."
          for: "For you is {{ card.nom }}, which {{ deed }}. People have stopped to watch you before, and whatever made them do it is still yours."
          against: "Against you was {{ card.nom }}, the feed, which changes its tastes without telling anybody. Most of your missing viewers never decided to leave, and simply were not shown you. It {{ deed }}, so your posts should start getting through."
          close: "Give people regular chances to find you again, and the numbers should follow. Look at what your best-loved posts had in common, make a few more in that spirit, and judge them together after a month."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, others]
          almost: "Some of your audience should come back, though perhaps not the numbers you once had."
          not-yet: "Your views may stay low for a while before they recover."
          "no": "Do not count on the old numbers coming back by doing the same as before."
          lead: "Your views have probably dropped because the feed and people's habits moved on, rather than because you got worse."
          for: "{{ card.nom }}, which {{ deed }}, is your experience. You know how to make and finish things now, and anyone still watching is there on purpose."
          against: "Against you is {{ card.nom }}, which {{ deed }}: your best figure. It has become the pass mark, so that everything since looks like failure. Checking every ten minutes takes the fun out, and viewers can tell."
          close: "Build from the audience you have today, as you did the first time. Check your account for any restriction, then try three short things that you would enjoy making anyway. Answer whoever comments, and look at the views once a week."
  one-hit:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "That one big post could well be the start of something, if you follow it up."
          lead: "Your hit is likely to leave you with a smaller, real audience that you can build on."
          for: "For you is {{ card.nom }}, which {{ deed }}. Luck put your post in front of strangers, but it could not have made them watch and pass it on. You did something there that you can do again."
          against: "Against you was {{ card.nom }}, the fear that it was a fluke. But it {{ deed }}. The next few posts will probably get less, as they do for everyone, and what counts is whether they beat your old normal."
          close: "Give the people who came for that post a reason to stay. Read the comments to see what they actually liked, and make a follow-up this week while they still remember you."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, haste]
          almost: "Some of the crowd from your big post should stay, though the numbers will probably dip first."
          not-yet: "One hit is too little to say that you are taking off, so give it a few more months."
          "no": "Do not expect your next posts to match the one that blew up."
          lead: "Your big post brought a lot of passers-by, and turning them into regulars will be slower work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You now have proof that something you made can travel, and a few more people are watching than before."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is that one enormous number, which makes every other look like failure. Most of those people were scrolling in bed and never saw your name, and chasing them can take all the fun out of it."
          close: "Measure yourself against where you were before the hit. Plan five more posts in the same spirit that you would enjoy making, and look at the figures only when all five are out."
  keep-going:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "It is worth carrying on. Your audience is small now, but it looks likely to grow."
          lead: "Your audience should build slowly if you keep posting, at a pace that you can enjoy."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have kept making things with hardly anyone clapping, and you have been getting better all the while. Whoever finds you next will have plenty to catch up on."
          against: "Against you was {{ card.nom }}, the long flat stretch when you could name your whole audience. That is where most people stop. But it {{ deed }}, so the numbers may be about to stir."
          close: "It would be a pity to give up just as you are getting good. Plan five more releases along the lines of the one people liked best, and leave the figures alone until the fifth is out."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, delay]
          almost: "It is worth carrying on, but change something, because more of the same will grow your audience very slowly."
          not-yet: "A bigger audience is still some way off, so take a break before you decide whether to quit."
          "no": "Carrying on just as you are is unlikely to bring an audience, and you are allowed a rest."
          lead: "Whether to keep posting depends on how much you still enjoy it, since the audience may stay small for now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You started because you liked making something, and the skills are yours however few people turn up."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the weariness of putting in hours and getting silence back. Low numbers often mean only that nobody has been shown your work. They still feel like a review, every time you refresh."
          close: "Find out whether you are tired of the work or only of the numbers. Take two weeks off from posting and checking. If ideas keep arriving anyway, make the one that sounds most fun."
out:
  steadiness:
    with: delay
    why: "People will follow you because you keep turning up."
    for: "You work steadily, and each piece that you finish is another way for a stranger to find you."
    against: "The slow start that nearly everyone goes through is coming to an end, and interest is beginning to gather."
    close: "So when newcomers arrive, your steady output is what will keep them. Tidy the page that they see first, and say there when to expect the next piece."
  warmth:
    with: others
    why: "People will follow you because they enjoy your company."
    for: "Your liking for the subject comes through, and so does your liking for whoever has turned up to share it."
    against: "The bigger names need not be rivals. Their followers have room for one more favourite."
    close: "So be your friendly self, and win people over one at a time. Reply to the next kind comment, while keeping your private details to yourself."
  openness:
    with: ideal
    why: "Your readiness to try things is what will get you noticed."
    for: "You can play with a new form or subject without needing it to succeed, and people like to share something fresh."
    against: "Any need to get every piece perfect is wearing off, so more of them will get finished."
    close: "So with more experiments getting out, one has a better chance of catching on. Look through your unfinished ideas, and complete the one that still makes you smile."
failed:
  haste:
    with: steadiness
    why: "A following takes longer to build than you would like."
    for: "You are able to keep making things at a regular pace, and people follow what they can count on."
    against: "It is tempting to check the figures an hour after posting and change course by evening. Anyone who liked the last thing comes back to find something different."
    close: "So give one idea a steady run before you judge it by the numbers. Plan your next five pieces in the same vein, and look at the figures once a week."
  others:
    with: warmth
    why: "You are competing for attention with people who are already well known."
    for: "You have a real affection for what you make, and a small audience can feel that more closely than a huge one."
    against: "Beside the big names, any following looks small. It is tempting to copy them, but that leaves people no reason to choose you."
    close: "Nobody else loves quite the same things as you, so make the most of that. Base your next piece on an enthusiasm that you have not shared yet."
  ideal:
    with: openness
    why: "Holding out for one big hit can stop you from making enough."
    for: "You like to experiment, and experiments are the only way of finding out what strangers respond to."
    against: "If every release has to be perfect, it takes weeks to polish, and any disappointment hits hard. You learn very little for all that effort."
    close: "So swap one masterpiece for several experiments. Make three small, quick pieces, each different in one way, and see which holds people to the end."
  doubt:
    with: clarity
    why: "Newcomers need to see at once what you offer."
    for: "You know your own taste, and can tell which of your pieces is most like you."
    against: "The figures give mixed signals, so it is tempting to try a little of everything. A visitor enjoys one item, finds nothing else like it, and leaves."
    close: "When the figures cannot tell you what to make, go by your own taste. Pick the piece that you would most like to be known for, and put it where visitors land."
  strain:
    with: steadiness
    why: "The pressure to keep posting can spoil the pleasure that made you start."
    for: "You are good at keeping a modest habit going, and followers care more about regularity than about quantity."
    against: "Trying to post more and more, in more places, is exhausting. You could end up vanishing for a month, and having to win everyone back."
    close: "So set a steady pace that you could keep even in a bad week. Decide how often that really is, and hold one finished piece in reserve."
  silence:
    with: support
    why: "It may simply be that too few people have heard of what you make."
    for: "You have friends and fellow makers who would share it gladly, and each reaches people you never could."
    against: "It can feel like showing off, so it is tempting to post and say nothing. Even a good piece goes nowhere until somebody shares it."
    close: "Your friends can only share it if you tell them. Ask two of them to pass your best piece to someone who would like it."
