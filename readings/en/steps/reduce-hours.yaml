# Whether to work fewer hours, or more. The job, the reason and the household's means are not known; the arguments fit a change either way.
doing: "changing your hours"
"yes": "The cards are in favour of changing your hours."
almost: "Change your hours, but do the sums first."
not-yet: "Keep your present hours a little longer."
"no": "As things stand, the cards favour the hours that you have."
advice: "Work out the new take-home pay, and ask for a trial period."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, others]
      "yes": "Changing your hours looks like a good move, if the sums work."
      for: "For you is {{ card.nom }}, which {{ deed }}: you know what you are short of, whether that is time or money. Your working week was set up for how things used to be, and it is allowed to change."
      against: "Against you was {{ card.nom }}, the worry about upsetting an arrangement that everyone is used to. It {{ deed }}, so that should be less trouble than you fear."
      close: "Your hours should fit the life that you have now. Work out what you would actually take home on the new pattern. Then try it for three months, with an agreed way back."
  failed:
    - helps: [clarity, steadiness]
      hinders: [means, strain]
      almost: "Change your hours, but first work out exactly what it does to your pay and your week."
      not-yet: "Keep your present hours a little longer, while you check the figures."
      "no": "Do not change your hours on the plan that you have now."
      for: "{{ card.nom }}, which {{ deed }}, says that you are right to look at the balance between work and the rest of life. Something about it is not suiting you."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: the trade is seldom as simple as it looks. Fewer hours can mean the same work for less pay, and extra hours can bring extra costs."
      close: "You need to know that new hours would really leave you better off. Write out a month's budget and a week's timetable as they would be. Check the effect on any pension or benefits before you agree to anything."
details:
  more:
    signs: ["more hours|shifts|days, extra hours|shifts|day~, up|increase my hours, go|going back? to? full time, take|do|pick up? the? overtime"]
    "yes": "The cards are in favour of taking on more hours."
    almost: "Take on more hours, but decide first what will give way."
    not-yet: "Wait a little before you take on more hours."
    "no": "As things stand, the cards advise against longer hours."
    note: "Count what the extra time would bring in after tax, travel and any care that you would have to pay for."
    unless: ["no more hours|shifts, stop doing overtime"]
    counsel: "Write down what you would give up for the extra hours, and ask whether you could try them for three months."
    avoid: [failed.silence, failed.others, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, doubt]
          "yes": "Take on the extra hours, and agree a date to see how they are suiting you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already know the work, so this is more pay without a new job to learn, and the difference turns up every payday."
          against: "Against you was {{ card.nom }}, the worry about losing your free time. Those hours were never empty, and whatever fills them now will need somewhere to go. But it {{ deed }}, which suggests that the week can be rearranged."
          close: "The extra hours are worth having if you keep back the part of the week that you love most. Decide which part that is, then ask whether you can try the longer week for three months."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          almost: "Go up to more hours once you have checked what you would really take home."
          not-yet: "Wait before increasing your hours, until you know how the rest of the week would work."
          "no": "More hours on these terms look like costing you more than they pay."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to work more, and you have a current routine to measure any offer against."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hidden price of a longer week. Tax takes some, travel and any care take more, and tired people buy their dinner ready made. Everything you now do on your time off would move to the evenings."
          close: "Being willing to do the hours does not mean that they are worth it. Work out what would be left each month, and write beside it what you would give up. Look at both before you agree to anything."
  caring:
    signs: ["look~ after|care|caring for? my? mum|mom|dad|mother|father|husband|wife|parents, carer"]
    "yes": "The cards are in favour of working less, to make room for caring."
    almost: "Cut your hours, but find out first what help you can get."
    not-yet: "Look at what other help there is before you cut your hours."
    "no": "As things stand, the cards favour finding help over cutting your hours."
    note: "Caring is work too, so ask about carers' leave and allowances, and keep a little of the week for yourself."
    counsel: "Ask for a carer's assessment, and count the hours of care really needed before you change your contract."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, means]
          "yes": "Working fewer hours to look after {% if known %}{{ person.obj }}{% else %}your relative{% endif %} looks right, if the household can manage on less."
          for: "For you is {{ card.nom }}, which {{ deed }}: you want to be there, and without one eye on the clock. A shorter week would allow that and still leave you a job and colleagues."
          against: "{{ card.nom }} is the strain of doing two jobs, and feeling at each that you ought to be at the other. It {{ deed }}, which suggests that a change of hours could bring real relief."
          close: "Caring is work, and it is reasonable to make room for it. Ask your employer for a trial period, and check what support carers can claim. Keep a couple of the freed hours for yourself, as well as for {% if known %}{{ person.obj }}{% else %}the caring{% endif %}."
      failed:
        - helps: [warmth, support]
          hinders: [means, strain]
          almost: "Cut your hours to care for {% if known %}{{ person.obj }}{% else %}your relative{% endif %}, once you know what help and money you can claim."
          not-yet: "Before you go part time to look after {% if known %}{{ person.obj }}{% else %}your relative{% endif %}, find out what other help there is."
          "no": "Do not cut your hours on the assumption that all the caring{% if known %} for {{ person.obj }}{% endif %} must fall to you."
          for: "{{ card.nom }}, which {{ deed }}, shows how much you care. You are ready to give up pay to be there, and that deserves some backing from others."
          against: "Against you is {{ card.nom }}, which {{ deed }}: caring tends to fill whatever time it is given. Once you are known to be free, everyone else relaxes. You could end up with less money and no more rest."
          close: "You will look after {% if known %}{{ person.obj }}{% else %}your relative{% endif %} better if you are not the whole plan. List what needs doing in a week, and ask a carers' service what could be shared or paid for. See whether carers' leave would tide you over before you change your contract."
  children:
    signs: ["kids, baby, children, son, daughter, childcare, nursery, daycare, school run, maternity, toddler, grandkids, grandchildren"]
    note: "Set the change in pay against the change in childcare, and remember that this stage will not last for ever."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, doubt]
          "yes": "Ask for shorter hours, because more time with the family looks worth the drop in pay."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the ordinary hours with a child, the ones with no outing in them. Work will be much the same in five years, and the child will be somebody else entirely."
          against: "Against you was {{ card.nom }}, the worry about what you would lose in money and standing. But it {{ deed }}, and once any saving on childcare is counted, the gap may be narrower than it looks."
          close: "You can give this stage of family life more time without deciding your whole career. Ask for the shorter hours with a date to review them, and agree which duties come off your plate."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, means]
          almost: "Cut your hours for the family, once it is agreed which work goes with them."
          not-yet: "Wait to cut your hours until you have set the lost pay against the childcare."
          "no": "Do not take less pay for the same workload, however much you want the time with the family."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be there while a child is still young, and nobody could have a better reason."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of five days' work squeezed into four days' pay. You end up answering messages with one hand and making lunch with the other, feeling that you are short-changing everybody."
          close: "The time is worth having only if it really belongs to the family. List what you would hand over at work, then do the sums for pay, pension and childcare before you put in a request."
  tired:
    signs: ["burn* out, burnout, exhaust*, tired, knackered, stress*, shattered"]
    note: "Shorter hours only bring rest if the workload shrinks with them, and lasting exhaustion is worth mentioning to a doctor."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "Cutting your hours looks right, if the sums allow it, because you cannot run on empty for ever."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for taking tiredness seriously. When your days off are spent getting fit to go back, work is having those as well, and not paying for them."
          against: "Against you was {{ card.nom }}, the worry about the money and about seeming not to cope. But it {{ deed }}. The drop in take-home pay may be smaller than you assume, and some spending is only exhaustion in disguise."
          close: "Some of your income may be worth trading for having a life again. Work out the real monthly difference, and try the shorter week for three months. If rest does not lift the tiredness, tell a doctor."
      failed:
        - helps: [clarity, support]
          hinders: [strain, means]
          almost: "Cut your hours, once it is settled which of the work goes with them."
          not-yet: "Take some proper time off first, and decide about your hours when you have slept."
          "no": "Do not drop your hours if it would mean the same load squeezed into fewer days."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have recognised that this cannot go on, and you are right that something needs to give."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of buying rest and not getting it. The pay goes down at once, while the work, or the worry about money, may follow you into the free day and sit there."
          close: "You need real relief, so make sure that shorter hours would bring it. List what drains you most and what you would have to live on, and mention the exhaustion to a doctor, who may open other options."
  study:
    signs: ["study*, course, degree, masters, uni, exams, my business|novel|art|music, side"]
    note: "Time freed for a project needs guarding, because everyone else will think of it as your day off."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "Cut your hours to make room for your own project, if the smaller pay covers the bills."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know exactly what the time is for. So far the job has had you at your freshest, and the thing that you care about has had what is left."
          against: "Against you was {{ card.nom }}, the thinner payslip. It is hard to give up a definite sum for something that may not pay for a while, or ever. But it {{ deed }}, and the gap looks manageable."
          close: "Time for your own work is worth buying, provided that you then guard it. Ask for shorter hours on trial, and put the freed ones in your diary before anybody hears that you have a day off."
      failed:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          almost: "Cut your hours for your project once you have tried living on the lower pay."
          not-yet: "Keep your hours for now, and build up some savings before you make room for your project."
          "no": "Do not cut your hours until the project has a timetable and the bills have a plan."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something of your own that deserves proper time, and you are right that it cannot live on scraps for ever."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the pay that you would lose. A free day is of little use if you spend it worrying about money, or end up taking extra work to fill the hole."
          close: "Your project needs a calm head as much as it needs the hours. Live for a month on what the shorter week would pay, and put the difference aside. You will have either a cushion or an answer."
  older:
    signs: ["retire*, pension, wind~ down"]
    note: "Ask what the change would do to your pension, since late years can count for a good deal."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "This looks a good time to work fewer days and ease towards retirement, if the pension sums allow."
          for: "For you is {{ card.nom }}, which {{ deed }}: after so many working years, you know what a free weekday is worth. Going part time lets you keep the company and some wages while you practise having your own mornings."
          against: "{{ card.nom }} is the unease about earning less, after a lifetime of thinking that you must not. It {{ deed }}, so the gap may be smaller than you fear once tax is counted."
          close: "Time off is worth having while you have the energy to enjoy it. Get a pension forecast for the shorter week, and ask whether you could try it for a few months first."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Do wind down at work, once you have seen what fewer days would do to your pension."
          not-yet: "Wait to cut your days until you have a pension forecast and have tried living on less."
          "no": "Do not cut your hours on a guess about what you can afford in retirement."
          for: "{{ card.nom }}, which {{ deed }}, says that you have earned a gentler week. Wanting to slow down before you stop is good sense."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the last working years can count for a lot in a pension. Hours given up at this stage are seldom handed back. There is also the risk of doing the same job in fewer days for less money."
          close: "You will enjoy the free days more for knowing that they are paid for. Ask your pension provider for figures both ways. Then live on the part-time wage for two months, and put the difference aside."
  fewer:
    names:
      a four-day week: "four|4 day~, drop a day"
      a three-day week: "three|3 day~"
      going part-time: "part time"
      cutting your hours: "cut*|reduc*|drop* my|back|down|a|some, fewer|less hours|shifts|days, work less, reduced|short|fewer|less hours"
      a job share: "job share, jobshare"
      a nine-day fortnight: "nine|9 day fortnight"
      a two-day week: "down to two|2 days"
      going half-time: "half time"
      dropping the overtime: "stop doing? overtime, drop|quit|cut the? overtime, basic hours"
      shorter days: "shorter days, finish at 2|3|4, finish earlier"
      a shorter week: "shorter week|weeks"
      term-time hours: "term time"
      working mornings only: "mornings only, only mornings"
      taking Fridays off: "fridays off"
      taking Mondays off: "mondays off"
      taking Wednesdays off: "wednesdays off"
      giving up the Saturday shift: "give|giving up my|the saturday shift"
      giving up weekend work: "give|giving up weekends, stop working weekends"
      fewer shifts: "fewer|less shifts, drop a shift, only do two|three|2|3 shifts"
      scaling back: "scale|scaling back"
      semi-retirement: "semi retire*, phased retirement"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards favour {{ it }}, once you have done the sums."
    not-yet: "Wait a little before you settle on {{ it }}."
    "no": "As things stand, the cards advise against {{ it }}."
    note: "Agree which duties go with the hours, or you may end up doing the same job for less."
    counsel: "Live for two months on the pay that {{ it }} would leave you, and decide now what the freed time is for."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "The cards are in favour of {{ it }}, provided that the sums work."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you want the time for. People who have a use for their free hours very seldom wish them back."
          against: "Against you was {{ card.nom }}, the worry about the smaller payslip. It {{ deed }}, so the gap may be narrower than it looks. The hours you give up are often the most heavily taxed, and being tired is expensive too."
          close: "The time looks worth the money, and you can test that before you commit. Live on the lower pay for two months, and agree which duties would go along with the hours."
      failed:
        - helps: [clarity, openness]
          hinders: [means, others]
          almost: "Ask about {{ it }}, once you have checked the budget and agreed what work you would drop."
          not-yet: "Hold off on {{ it }} until you have tried living on the lower pay."
          "no": "As things stand, {{ it }} could leave you doing the same job for less money."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see that work is taking more of your life than you want to give it, and that is worth acting on somehow."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the pay shrinks at once and the workload may not. The bills stay full-time, and colleagues go on booking things for your day off."
          close: "Fewer hours will only help if they come with less work and enough money. Work out the new take-home pay, pension included, and ask whether a trial or a change of schedule is possible first."
  overtime:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [means, others]
          "yes": "Give up the extra hours, as long as your basic pay covers what it must."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the evenings and weekends you would get back. Those are the hours when other people are free, so they are worth more than any others in the week."
          against: "Against you was {{ card.nom }}, the habit of being the one who is always available, and of counting on the bit extra. But it {{ deed }}, and work should adjust sooner than you think."
          close: "The extra time is likely to do you more good now than the extra work. Try one month without it, give fair warning, and put something in the freed hours so that they cannot be quietly taken back."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Drop the extra hours, after checking what they have really been paying for."
          not-yet: "Keep some of the extra hours until you have tried a month's budget without them."
          "no": "Do not give up all the extra hours at once, since they may be hard to get back."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that the extra has become the normal, and that you never actually decided on it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that things get built on overtime. Your spending may have grown to fit it, and so may other people's expectations, and neither will shrink just because you have gone home."
          close: "You can get your time back more safely in stages. Look at what the last three months of extra hours brought in, and begin by dropping only the ones that you resent most."
  change-shift:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, doubt]
          "yes": "Try the other shift, and ask for a way back in case it does not suit you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what your present hours cost you and what the change would give. The same job at another time of day can be a different life."
          against: "Against you was {{ card.nom }}, the upheaval. Your sleep, meals and household are all built round the current pattern, and the first fortnight would feel like jet lag without the holiday. But it {{ deed }}, and you should adjust."
          close: "You will learn more from a month on the new shift than from any amount of wondering. Ask for a trial, check the difference in pay, and keep a note of how you sleep."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, means]
          almost: "Change shifts once you have mapped out when you would sleep and whom you would see."
          not-yet: "Wait to change shifts until you have covered a few and felt what they are like."
          "no": "Do not switch shifts on the strength of the pay or the rota alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about how work fits the rest of your life, and you already know one pattern that you can manage."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the part of a shift that is not on the rota. Free hours are worth little if you sleep through them, or if everybody you love is somewhere else."
          close: "A better shift has to be better at home as well as on paper. Draw out a whole week on the new hours, with sleep and travel marked, and put the change in take-home pay beside it."
  can-we-afford:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "Cutting your hours looks worth pursuing, and the lower pay may be more manageable than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}: proper arithmetic. Take-home pay often falls by less than the hours do, and some of your spending may go on being too tired to do things yourself."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the fear of coming up short every month. It should shrink once it has a figure on it. The cards have not seen your bills, so that part is yours."
          close: "You can try out the smaller wage before you give up any hours. Live on it for a month and put the difference aside. If the bills are comfortably met, ask about a trial period."
      failed:
        - helps: [clarity, openness]
          hinders: [means, haste]
          almost: "Ask for fewer hours once you have tried a month on the lower pay and found it enough."
          not-yet: "Wait to cut your hours until you know that the smaller wage would cover the bills."
          "no": "Dropping that many hours may leave money too tight, though a smaller cut could work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what the time would be worth to you, and wanting it is no extravagance."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the bills that stay full-time when you do not. A budget can balance nicely until the month when something breaks, and a free day is hard to enjoy while worrying about its price."
          close: "The extra time will only feel like freedom if the money holds. Get the exact take-home figure, ask what happens to your pension, and set it against last year's real spending, surprises included."
out:
  clarity:
    with: means
    why: "Changing your hours is a trade between time and money."
    for: "You know which of the two you are shorter of, and what you would do with more of it. That makes the choice much simpler."
    against: "The money side is becoming less of a fog. It is turning into an actual figure, which can be planned around."
    close: "So put the figure beside your reason, and check that the trade is a fair one. Work out a month's take-home pay on the new hours."
  steadiness:
    with: others
    why: "A change of hours is easiest to grant to someone dependable."
    for: "You do what you say you will, and that gives an employer good reason to believe that a new pattern would work."
    against: "The worry about what people will think is easing. Colleagues get used to a different rota far sooner than anyone expects."
    close: "So let your record speak, and ask for what suits you. Put the days that you want in writing, with a line on how the work gets done."
  openness:
    with: doubt
    why: "Your working week does not have to keep the shape that it started with."
    for: "You are willing to try a different arrangement and adjust it as you go, which is how most good ones are found."
    against: "The fear of being stuck with a mistake is fading. Hours can often be changed back, especially when that is agreed at the start."
    close: "So make it an experiment. Propose three months on the new pattern, with a date to review it."
failed:
  means:
    with: clarity
    why: "The sums may not come out as you expect."
    for: "You can face figures squarely, and this is a question that an evening with a payslip will mostly answer."
    against: "Hours affect more than wages. Tax, pension, holiday and any benefits all shift with them, and seldom in neat proportion."
    close: "So get the whole picture before you ask for anything. Have payroll tell you the real monthly figure, and set it against your bills."
  strain:
    with: support
    why: "A different timetable may not cure a week that has too much in it."
    for: "You have people who could take something off you, at work or at home, if they knew that it was needed."
    against: "Duties have a way of following you into the new hours. You could rearrange everything and end up just as tired."
    close: "So share out the load before you redraw the week. List what you do in seven days, and ask someone to take over one item."
  others:
    with: openness
    why: "Your hours depend on other people's plans as well as your own."
    for: "You are flexible, and there is usually more than one pattern that would give you most of what you want."
    against: "Whoever draws up the rota has a budget and other staff to think of. A single fixed request is easy for them to refuse."
    close: "So give them something to choose between. Sketch two versions of your week, and find out how such requests are meant to be made."
  haste:
    with: steadiness
    why: "One hard month is a poor guide to the hours that you need all year."
    for: "You can hold a steady course for a while, long enough to tell a passing squeeze from a lasting one."
    against: "It is tempting to change everything for the sake of quick relief. But once a contract is altered, the old hours may not be there to return to."
    close: "So watch a little before you commit. Keep a note of your time and spending for four weeks, and decide from that."
  ideal:
    with: clarity
    why: "The new week may look better on paper than it would feel."
    for: "You are realistic about yourself, and know roughly how much you get done in a day and how much rest you need."
    against: "In the imagined version nobody is ill, nothing overruns and every spare hour is well used. Real weeks are seldom so obliging."
    close: "So test the plan against a bad week. Write it out hour by hour, errands and travel included, and see whether you still like it."
  silence:
    with: warmth
    why: "The people whom this affects may not know what you need."
    for: "You are considerate, and can explain a wish without making it sound like a complaint or an ultimatum."
    against: "While you seem to be managing, nobody has a reason to offer anything different. A formal request would then come out of the blue."
    close: "So start with a friendly word, well before any form. Tell your manager what you are considering, and ask what has worked for others."
