# Whether a relationship has a future and where it is going. It may be new, undefined or long established.
slow: true
"yes": "You and {{ person.nom }} have a real future to look forward to."
almost: "You probably have a future together, if you can agree on what you want."
not-yet: "It is not yet clear where things with {{ person.obj }} are going."
"no": "On its present course, the cards do not see this becoming the future you want."
dated: "Where you two are heading should become clearer {{ time }}."
early: "A first clue to where this is going may come {{ time }}."
undated: "The cards cannot yet say when your future together will be clear."
open:
  what-ahead:
    out: "Things between you and {{ person.obj }} look to be heading somewhere good."
    failed: "Where this is going is not settled yet, and you have a say in it."
  any:
    out: "There is real promise in what you have with {{ person.obj }}."
    failed: "What this will become is still open, and you have a say in it."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt]
      "yes": "{{ person.pair | capital }} have a real future, and the cards like the look of it."
      lead: "The cards see things with {{ person.obj }} growing steadier, with less wondering and more looking forward."
      for: "For you is {{ card.nom }}, which {{ deed }}. You are still curious about each other, and two people can travel a long way on the sense that there is more to find out."
      against: "Against you was {{ card.nom }}, the wish to read the last page first, so that every bad day gets taken for a forecast. But it {{ deed }}, and the suspense should ease."
      close: "The more you enjoy each other, the less you will need to know the ending. Suggest something to {{ person.obj }} that neither of you has done, and put it a month away. Then you have a bit of future already."
  failed:
    - helps: [warmth]
      hinders: [silence, ideal]
      almost: "There can be a future for {{ person.pair }}, once you know that you are picturing the same one."
      not-yet: "It is too soon to say where {{ person.pair }} are going, because you have not yet said it to each other."
      "no": "As things stand, the cards do not see {{ person.pair }} heading for the future that you have in mind."
      lead: "Things with {{ person.obj }} look set to go on much as they are until you compare what you each want."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You care where this is going, and you have hopes of your own to measure it by."
      against: "The risk is {{ card.nom }}, which {{ deed }}: hopes that seem too obvious to mention. Each of you may have a perfectly reasonable idea of where this leads, and they need not be the same idea."
      close: "Your hopes matter too much to leave to guesswork. Finish the sentence “A year from now, I would like…” for yourself first. Then, at a relaxed moment, you could ask how {{ person.nom }} would finish it."
    - helps: [clarity]
      hinders: [ideal]
      almost: "{{ person.pair | capital }} could have a good future, if you like things as they are and not only as they might be."
      not-yet: "It is too soon to count on a future with {{ person.obj }}, while so much of it is still hope."
      "no": "The cards would not count on time alone to give {{ person.pair }} the future that you want."
      lead: "The cards expect the future with {{ person.obj }} to look a good deal like the present, so look closely at that."
      for: "For you is {{ card.nom }}, which {{ deed }}. You already have the best evidence there is, which is how you feel when you are together."
      against: "{{ card.nom }}, which {{ deed }}, tempts you to go by potential instead. It shows you the relationship as it will be once a few things have changed, and is always vague about who changes them."
      close: "Go by what you have seen, and treat any improvement as a bonus. Ask yourself whether you would be glad if things with {{ person.obj }} were just like this in a year. If you hesitate, write down what you hesitated over."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "Feeling safe now matters more than where this is going."
    note: "Nobody has the right to frighten, hurt or control you. Someone you trust, or a domestic abuse helpline, can talk it through in confidence."
  under-age:
    signs: ["i am only? 10|11|12|13|14|15 & older|adult, i am only? 10|11|12|13|14|15 & he|she|<mate> is 18|19|20, i am only? 10|11|12|13|14|15|16|17 & he|she|<mate> is 21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, i am only? 10|11|12|13|14|15|16|17 & much older, i am only? 10|11|12|13|14|15|16|17 & my teacher|coach|tutor"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent, older brother|sister"]
    warning: "At your age, this is one for an adult you trust, and the cards will stay out of it."
    note: "Someone older should never ask you for romance, pictures or secrecy. You have done nothing wrong, and a teacher or a children's helpline will listen."
  scam:
    signs: ["ask~ me? for money|cash|crypto & online, ask~ me? for money|cash|crypto & never|not met, ask~ me to send money|cash|<currency> & online, ask~ me to send money|cash|<currency> & never|not met, send|sent|sending him|her money|<currency> & online, send|sent|sending him|her money|<currency> & never|not met, needs|wants money & online, needs|wants money & never|not met, oil rig, customs fee~, send|sent|wants|buy gift card~, ask~ me? for gift card~"]
    unless: ["_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her"]
    warning: "The cards cannot vouch for someone you know from a distance who wants your money."
    note: "That is the commonest sign of a scam, however real it feels. Send nothing, and show the messages to a friend or your bank."
  open-marriage:
    signs: ["opened the|our marriage|relationship, open marriage|relationship"]
    note: "An open arrangement works only while you both want it, and the same rules have to hold for you both."
    counsel: "If it feels safe, ask whether the arrangement still suits you both, and say what you want from it yourself."
    avoid: [failed.haste, failed.means, out.support]
  long-married:
    signs: ["youngest ... left|gone, kids|children have left|gone, empty nest, in retirement, when we retire, logistics, like roommates|flatmates|housemates"]
    "yes": "The cards see a good new chapter ahead for you and {{ person.obj }}."
    almost: "There are good years ahead for you two, once you agree what to do with them."
    not-yet: "The next chapter for you and {{ person.obj }} has yet to take shape."
    "no": "Left to itself, this next chapter may be quieter than you would like."
    note: "People who have run a household together for years often have some catching up to do with each other."
    counsel: "Go out together once this week with all household business banned, and find out what else there is to talk about."
    avoid: [failed.haste, failed.means, failed.doubt, out.support]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, silence]
          "yes": "The years ahead look good for {{ person.pair }}, with more to enjoy together than you expect."
          lead: "The next chapter for {{ person.pair }} looks like getting to know each other again, and liking it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have seen each other through a great deal, and you need never explain who anybody is. That is a very comfortable place to start something new from."
          against: "Against you was {{ card.nom }}, the habit of running a marriage like a small firm. Years of talk about bins and appointments leave two people a little behind on each other's news. But it {{ deed }}, and there is room to catch up."
          close: "A marriage this solid can afford some novelty. Ask {{ person.obj }} to name one thing that they have always meant to do, offer one of your own, and put the easier in the diary."
      failed:
        - helps: [steadiness, warmth]
          hinders: [silence, past]
          almost: "{{ person.pair | capital }} can have good years ahead, if you plan some of them on purpose."
          not-yet: "The next chapter of your marriage has not taken shape yet, and {{ person.nom }} may be wondering too."
          "no": "Left to itself, life with {{ person.obj }} may become quieter than you would like."
          lead: "The coming years look steady for {{ person.pair }}, and how close they are is still open."
          for: "On your side is {{ card.nom }}, which {{ deed }}. This marriage has lasted, and you are still curious about what it could be."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for thinking that you already know what the other would say. After so long you are usually right, which is how people come to stop asking, and miss it when the answer changes."
          close: "Your years together will keep the marriage standing, but it will take some talk to keep it interesting. Go somewhere that neither of you has been, even for lunch, and ask what {{ person.nom }} would like the next five years to hold."
  holiday-romance:
    signs: ["holiday|vacation|summer romance|fling, met on holiday|vacation, met while travelling|traveling, flight home"]
    "yes": "The cards see this romance lasting well beyond the holiday."
    almost: "This could outlast the holiday, if you both make room for it at home."
    not-yet: "It is too soon to tell how this romance will travel."
    "no": "The cards do not see this lasting beyond the holiday unless you both work at it."
    note: "You have seen each other with nothing to do but enjoy yourselves, and the ordinary weeks are still to be discovered."
    counsel: "Fix one visit on home ground before the tan fades, and include a wet weekday in it."
    avoid: [failed.delay, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, doubt]
          "yes": "This romance{% if known %} with {{ person.obj }}{% endif %} looks able to survive the journey home and become something real."
          lead: "Your holiday romance{% if known %} with {{ person.obj }}{% endif %} should lose its tan and turn into something steadier."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for meeting when you were both most like yourselves. Away from work and routine, people get to the real conversation very quickly."
          against: "Against you was {{ card.nom }}, the return of ordinary life, with its distances and its friends saying that these things never last. But it {{ deed }}, and the practical side looks more manageable than it sounds."
          close: "What you liked about each other has come home with you. Get a date for the next meeting into both diaries, somewhere unremarkable, and include a trip to the supermarket."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, means]
          almost: "This romance{% if known %} with {{ person.obj }}{% endif %} could outlast the holiday, if you both put in the travelling."
          not-yet: "It is too soon to tell whether things{% if known %} with {{ person.obj }}{% endif %} will work in everyday life."
          "no": "This romance{% if known %} with {{ person.obj }}{% endif %} may belong to the holiday, unless you both choose to work at it."
          lead: "Where this romance{% if known %} with {{ person.obj }}{% endif %} goes depends on how you like each other on a working day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Something real happened, and you know now that you can still be taken by surprise like that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the setting did some of the work. You met with nowhere to be and nothing to wash up, and it is hard to tell missing a person from missing all that."
          close: "The feeling was real, and now it needs trying without the holiday. Have a video call on a tired weekday, talk about your actual lives, and see whether you both want another."
  hurt-before:
    signs: ["like the last one, like my ex did, been hurt before, hurt me like, too good to be true, feels too easy"]
    "yes": "The cards see something real here, with a future of its own."
    almost: "This looks promising, and trust can come at its own pace."
    not-yet: "It is too soon to know what this will become, and you need not decide."
    "no": "The cards cannot vouch for this yet, but they do not see the past repeating."
    note: "After an ending it is natural to look for the catch, and there is no harm in letting trust be earned."
    counsel: "Say no to some small thing, and notice how it is taken, since that tells you more than any promise."
    avoid: [failed.delay, failed.means, failed.silence]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "The cards do not see {% if known %}{{ person.obj }}{% else %}this new person{% endif %} breaking your heart, and this could be something good."
          lead: "Things with {% if known %}{{ person.obj }}{% else %}this new person{% endif %} look likely to go their own way, and need not follow any old heartbreak."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for trust that is built in little instalments. Every call that comes when it was promised is a piece of evidence about this person and nobody else."
          against: "Against you was {{ card.nom }}, the flinch that an old heartbreak leaves behind. But it {{ deed }}. As that settles, it should get easier to tell a bad memory from a real warning."
          close: "You can be afraid of heartbreak and still be in good hands. Go at a pace that feels comfortable, and when the worry comes, ask whether {% if known %}{{ person.nom }}{% else %}this person{% endif %} has actually done anything to cause it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}This new person{% endif %} may well be good to your heart, though it will take time to believe it."
          not-yet: "It is too soon to know how things will go with {% if known %}{{ person.obj }}{% else %}this new person{% endif %}, so let trust be earned."
          "no": "The cards cannot promise that your heart is safe with {% if known %}{{ person.obj }}{% else %}anyone{% endif %}, but you are not bound to be hurt."
          lead: "How things go with {% if known %}{{ person.obj }}{% else %}this new person{% endif %} is still open, and no earlier heartbreak has decided it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what being treated well ought to look like, and you would notice if it stopped."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for bracing yourself. It feels like protection, but rehearsing a heartbreak has never made one hurt less, and it does spoil some perfectly good evenings."
          close: "Your judgement will look after your heart better than dread can. Name the two or three things that would be real warning signs, keep seeing your friends, and give your trust a little at a time as it is earned."
  children:
    signs: ["want~ kids|children|babies, want~ a baby|family, childfree"]
    note: "Children are the one question with no halfway answer, so it deserves an unhurried talk of its own."
    counsel: "On children, each write down your honest answer and how long you can wait, then swap papers on a quiet evening."
    avoid: [out.support, out.warmth, failed.haste, failed.doubt, failed.means]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} may have a future, if you can reach an answer about children that you both truly accept."
          lead: "Where things go with {{ person.obj }} depends on an honest talk about children, which you seem able to have."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care for each other enough to have admitted that you differ. Many couples just mumble “one day” and hope."
          against: "Against you was {{ card.nom }}, the fear of looking at the question properly. But it {{ deed }}. Behind a yes or a no to children there are reasons, and some turn out to be about timing, money or fear, while others go all the way down."
          close: "You will only know how far apart you are by hearing those reasons. Set aside an evening to ask {{ person.obj }} what life with and without children looks like, and agree that neither of you will try to persuade."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, delay]
          almost: "{{ person.pair | capital }} could last, but only if neither of you is just giving in about children."
          not-yet: "It is too soon to know your future with {{ person.obj }} while the question of children is unsettled."
          "no": "Do not build a future with {{ person.obj }} on the hope that one of you will change about children."
          lead: "The question of children is likely to keep returning until {{ person.pair }} face it fully."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is real love here, or this would not hurt. Neither of you is wrong to want the life you want."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the hope that time will settle it. Children are the one matter with no halfway answer, and two kind people can spend years each waiting for the other to come round."
          close: "Being truthful about children is the most loving thing that either of you can do. Write down separately how sure you are, out of ten, and compare, with a counsellor if that would help."
  never-met:
    signs: ["never met, not met, only online"]
    note: "What grows on a screen is real, but some things can only be learnt by spending a day in the same place."
    counsel: "Ask for a live video call before making plans, send no money, and keep any first meeting public, with a friend told."
    avoid: [out.support, failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "What {{ person.pair }} have begun at a distance could have a future, and a first meeting will tell you much more."
          lead: "Things with {{ person.obj }} are heading towards meeting in person, with a good foundation already laid."
          for: "For you is {{ card.nom }}, which {{ deed }}: all that talking. With no dinners or films to fill the gaps, you have had to be interested in each other, and some couples never get that far."
          against: "Against you was {{ card.nom }}, the fear that none of it counts until you have shared a room. But it {{ deed }}, and a shy first hour need not spoil anything."
          close: "All that talking still needs trying out in daylight. Ask {{ person.obj }} when that could happen. Picture something easy, such as lunch somewhere public, with each paying your own way there and a friend expecting the full report."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, means]
          almost: "You may well have a future with {{ person.obj }}, but expect some adjusting when you finally meet."
          not-yet: "It is too soon to know whether you have a future with {{ person.obj }}, because you have yet to meet."
          "no": "Things with {{ person.obj }} are unlikely to go much further while you only know each other from a distance."
          lead: "Your feelings for {{ person.obj }} are real, but messages have told you nearly all that they can."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have grown close through words alone, and there is nothing foolish about looking forward to them."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: everything you have had to imagine. You have never seen each other miss a bus or talk to a waiter. A fond mind fills those gaps generously, and no amount of messaging can check its guesses."
          close: "A closeness like this deserves to be tried out in daylight. Ask {{ person.obj }} what it would take to meet somewhere public, each paying your own way, and notice whether the answer has a month in it."
  attached:
    signs: ["he|she is still? married, his wife, her husband, has a wife|husband|girlfriend|boyfriend"]
    unless: ["be his wife, be her husband, ex|late wife|husband"]
    note: "While somebody else is in the picture, go by what has actually changed rather than by what is promised."
    counsel: "While either of you is tied to someone else, decide what you are willing to be part of, and for how long."
    avoid: [out.support, out.warmth, failed.haste, failed.means, failed.doubt]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          "yes": "What you have with {{ person.obj }} seems real, but it has a future only if you are both honestly free."
          lead: "Things with {{ person.obj }} are heading for a point at which somebody has to make an honest choice."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for looking ahead with your eyes open. You know that this is more than friendliness, and you also know that there are other people in it who have not been asked."
          against: "Against you was {{ card.nom }}, the in-between, where everything is felt and nothing is decided. It can be oddly comfortable. But the card {{ deed }}, and things should become plainer."
          close: "A real feeling can stand being kept waiting until it could be lived in the open. Decide what you will and will not do while anyone is still attached, and go by what {{ person.nom }} changes more than by what is said."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, ideal]
          almost: "There could be something with {{ person.obj }} one day, but a great deal would have to change first."
          not-yet: "While somebody else is in the picture, things with {{ person.obj }} have nowhere to go yet."
          "no": "As things stand, do not plan on a future with {{ person.obj }}, however strong the feeling."
          lead: "Left as it is, this thing with {{ person.obj }} is likely to stay where it is, and to cost more as it goes on."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The feeling has shown you something that you want, perhaps to be listened to or looked forward to, and that is worth knowing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the commitment that already exists. It keeps this in a bubble, with no bills or bad moods, where it can seem perfect for years. Meanwhile real people stand to be hurt, including you."
          close: "Take the longing seriously, but count only the facts about {{ person.obj }}. Write down what has actually changed since this began, and talk it over with someone who is outside it all."
  divorce:
    signs: ["divorc*, separated"]
    note: "Love that overlaps with the end of a marriage often cannot show its real shape until the dust has settled."
    counsel: "Until the divorce is behind you both, keep your plans together small, and agree when you will talk about larger ones."
    avoid: [out.support, failed.doubt]
  own-homes:
    signs: ["own house~|home~|place~, live apart, separate homes|houses"]
    note: "Plenty of devoted couples keep two front doors, and a future need not mean one address."
    counsel: "Sketch out with {{ they.obj }} a week spread over both homes, and try living it for a month."
    avoid: [failed.haste, failed.doubt, failed.ideal]
  place:
    signs: ["moving to|away|abroad, want to leave|move, long distance, lives ... away|off, city & country|goats|farm, visa"]
    unless: ["leave him|her|me"]
    note: "Where to live is a real question, but it is a different one from whether you want each other."
    counsel: "As for the map, each say where you could be happy living and for how long, and look for any overlap."
    avoid: [out.support, failed.haste, failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, silence]
          "yes": "{{ person.pair | capital }} can have a future, even though you want to live in different places."
          lead: "The question of where to live looks as if it will end in an arrangement that neither you nor {{ person.nom }} has suggested yet."
          for: "For you is {{ card.nom }}, which {{ deed }}: you still want each other. If you did not, living in different places would be a convenient excuse instead of a problem."
          against: "Against you was {{ card.nom }}, the sense that one of you must win and the other pack. But it {{ deed }}, and there may be more give than you thought. A place usually means something particular, such as family, work or room to breathe."
          close: "Once you know what each of you needs from a place, there may be more than two answers. Ask {{ person.obj }} what would be hardest to live without, and say the same for yourself, before anyone mentions an address."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, silence]
          almost: "{{ person.pair | capital }} could have a future, but it will take a real compromise about where to live."
          not-yet: "Your future with {{ person.obj }} cannot be settled until you have faced the question of where to live."
          "no": "A future with {{ person.obj }} is hard to see while neither of you can budge on where to live."
          lead: "Where things go with {{ person.obj }} depends on whether either of you could be happy in the other's place."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care for each other, and you know where you want your life to be. Neither of those is a fault."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: geography. Most disagreements can be split down the middle, but halfway between two homes is somewhere nobody wanted. It is easier for each of you to hope that the other will come round."
          close: "You care too much to leave where you live to guesswork. Ask {{ person.obj }} whether the answer on moving is “never” or “not now”, and be ready to say which yours is."
  has-kids:
    signs: ["has _? kid~|children|son|daughter, single dad|mum|mom|parent"]
    note: "With children in the picture things move more slowly, and that need not mean any lack of feeling."
    counsel: "Ask {{ they.obj }} what pace would suit the children, and say what you would need in the meantime."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, delay]
          "yes": "There is a real future for {{ person.pair }}, with the children in it."
          lead: "Things with {{ person.obj }} look like growing slowly and solidly, at a pace that the children can manage."
          for: "For you is {{ card.nom }}, which {{ deed }}. A parent has very few free evenings and does not spend them on just anybody. You also get to see early how this person loves somebody on a bad day."
          against: "Against you was {{ card.nom }}, the crowded calendar. It is hard to be romantic in alternate weeks, or to be cancelled for an earache and not be allowed to mind. But it {{ deed }}, and a rhythm should emerge."
          close: "You can have a place of your own in this life without competing with the children. Agree with {{ person.obj }} on some time that is just for you two, and let the young ones come to you by themselves."
      failed:
        - helps: [warmth, openness]
          hinders: [others, silence]
          almost: "It can work with {{ person.obj }}, though more slowly than it would without children to consider."
          not-yet: "It is too soon to see a future with {{ person.obj }} clearly, until you know how you would fit round the children."
          "no": "A future with {{ person.obj }} is unlikely to take shape in the gaps of family life without being talked about."
          lead: "Where things go with {{ person.obj }} depends on whether there is room for you as well as the children."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You understand that children come first, and you would think less of a parent who felt otherwise."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a life that was already full, with its timetable and its history. You can be so understanding about all of it that nobody finds out what you need."
          close: "Being generous about the children does not mean having no wishes of your own. Ask {{ person.obj }} how a partner would fit in a year from now, and think honestly about whether you would like that life."
  age:
    signs:
      - "years older|younger, age gap, he|she is <number> and i am <number>, i am <number> and he|she is <number>"
      - "age gap|difference, half|twice my|his|her age, much|lot older|younger, older man|woman|guy, younger man|woman|guy, years between us, years my|his|her senior|junior"
    note: "The years between you matter less than whether you want the same things from the next ten."
    counsel: "Leave your ages out of it for one evening, and compare how you would each like to be living in five years."
    avoid: [failed.doubt, failed.delay]
    "yes": "It can work, and the cards see a real future for you despite the gap."
    almost: "It can probably work, if you agree about the years ahead."
    not-yet: "The age gap does not rule it out, but it is too soon to tell."
    "no": "The cards have doubts about this as things stand, and age is only part of it."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "If you are both adults, {{ person.pair }} can make it work, and the age gap should matter less as you go."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having an equal say. Between two grown people who have that, the years mostly come down to knowing different songs."
          against: "Against you was {{ card.nom }}, the arithmetic that you sometimes do at night. It {{ deed }}, so it should get easier to think about. People who care for you may have questions worth hearing."
          close: "Being equals counts for more than a gap between adults, and it never needs secrecy. Picture a good year ten years from now, and talk it over with someone who has known you a long time."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "If you are both adults, {{ person.pair }} can work despite the age gap, so long as you want the same things."
          not-yet: "It is too soon to say whether the age gap will matter for {{ person.pair }}."
          "no": "The age gap could become a problem for {{ person.pair }} if you never talk about what comes later."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Liking someone has not stopped you asking a sensible question."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: two different stages of life. The older person often has more say without anybody deciding it, and that is easy to overlook while things are nice."
          close: "Being happy now will not settle the age question, but an outside view might help. Write down what you want from the next ten years, and show it to an adult you trust who knows both your ages."
  dodges:
    signs:
      - "changes the subject, will not talk|discuss, avoids, see where it|this|things go|goes, see how it|this|things go|goes"
      - "seeing how it goes, seeing where it goes, dodge~ the question|subject|talk, never talk~ about the|our future, go with the flow, one day at a time, clams up, will not make plans, brush~ it off"
    note: "A vague answer is not a no, but it is reasonable to want to know where you stand."
    counsel: "Choose a calm evening, and ask {{ they.obj }} where {{ they.nom }} would like the two of you to be in a year."
    avoid: [failed.haste, failed.means, out.support, out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} look to have a future, even if it is hard to get a word said about it."
          lead: "Things with {{ person.obj }} seem to be going somewhere steady, with the talk lagging behind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for someone who keeps turning up. Some people will happily build a future so long as nobody calls it that."
          against: "Against you was {{ card.nom }}, the vague answer you get when you look ahead. It {{ deed }}, so something plainer may be coming. “The future” sounds enormous, and people duck it who could cope perfectly well with June."
          close: "You may get further with one real plan than with the big question. Suggest something a few months away, and see whether {{ person.nom }} puts it in the diary."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, delay]
          almost: "{{ person.pair | capital }} could have a future, but you will need a straighter answer than you have had."
          not-yet: "{{ person.nom | capital }} does not seem ready to talk about the future yet."
          "no": "While {{ person.nom }} keeps the future vague, this is unlikely to go much further."
          lead: "Things with {{ person.obj }} are likely to stay where they are for as long as the future goes undiscussed."
          for: "{{ card.nom }}, which {{ deed }}, is with you. You want to know where this is going, which is a fair thing to ask about your own life."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the answer that is never quite given. Waiting to see costs very little for the one who suggests it, and a good deal for the one who waits."
          close: "You cannot make {{ person.obj }} talk about the future, but you can decide how long you are happy not knowing. Pick a private date to take stock, and notice whether any plan is offered before then."
  no-label:
    signs:
      - "situationship, will not say girlfriend|boyfriend, no label~, what are we, not official, fwb, casual, fling"
      - "talking stage, friends with benefits, not exclusive, hooking up, no strings, undefined, not put a label, just seeing each other, sneaky link, without a label"
    note: "Going without a label suits people only for as long as it suits both of them, and your half counts."
    counsel: "Decide what you would like to call this, then tell {{ they.obj }} the word and ask whether it fits."
    avoid: [failed.means, failed.haste, out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} look to be heading for a real relationship, with a name to it."
          lead: "{{ person.pair | capital }} seem to be turning into a couple faster than either of you is saying so."
          dated: "You should know where you stand with {{ person.obj }} {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the way you keep choosing each other's company. Nobody is obliged to turn up to something casual, so it means a lot when both do."
          against: "In the way was {{ card.nom }}, the fear that naming it would spoil it. It {{ deed }}, and the subject should get easier. Two people can each be acting relaxed for the other's benefit."
          close: "What you have looks strong enough to survive being called something. At an easy moment, tell {{ person.obj }} what you would like to be to each other. That is simpler to answer than “What are we?”"
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "{{ person.pair | capital }} could become a proper couple, but not without a frank conversation."
          not-yet: "{{ person.nom | capital }} does not look ready to put a name to this yet."
          "no": "Left as it is, your arrangement with {{ person.obj }} is likely to stay casual."
          lead: "{{ person.pair | capital }} are likely to carry on just as you are until one of you asks for more."
          dated: "Where you stand with {{ person.obj }} may become clear {{ time }}."
          undated: "There is no date for this, because staying casual with {{ person.obj }} can go on until somebody speaks."
          for: "For you is {{ card.nom }}, which {{ deed }}. There is real enjoyment here, and you are honest enough to wonder whether you want more."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the thing neither of you has settled. Having no label is very comfortable for whoever wants less, and the other does all the wondering."
          close: "More good evenings will not turn this into a commitment by themselves. Decide what you would want if you were sure of a kind answer. Once you know, you can choose when to tell {{ person.obj }}."
  new:
    signs: ["yesterday, just started|met, few dates|weeks, early days, new boyfriend|girlfriend|relationship"]
    note: "This early on, nobody can see far ahead, and a few nerves are no sign that anything is wrong."
    counsel: "While it is all so new, plan only as far as next month, and notice how you feel after each time together."
    avoid: [failed.delay, failed.means, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "This new romance{% if known %} with {{ person.obj }}{% endif %} has legs, and it should get better as the nerves wear off."
          lead: "Your new romance{% if known %} with {{ person.obj }}{% endif %} is heading somewhere steadier, one good date at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of finding each other out. You both still have most of your stories to tell, and somebody who wants to hear them."
          against: "Against you was {{ card.nom }}, the jumpiness of early days, when a slow reply can seem to decide your whole future. But it {{ deed }}, and you should soon stop keeping score."
          close: "You like each other, which is all that anyone can know this early, and it is plenty. Make the next date something ordinary, such as cooking together, and enjoy how well that goes."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, ideal]
          almost: "This new romance{% if known %} with {{ person.obj }}{% endif %} looks promising, as long as neither of you rushes it."
          not-yet: "It is too early to say whether things{% if known %} with {{ person.obj }}{% endif %} will last, and that is no bad sign."
          "no": "Do not plan far ahead on this romance{% if known %} with {{ person.obj }}{% endif %} while you are still getting to know each other."
          lead: "Next for {{ person.pair }} comes finding out what you are like once the best behaviour wears off."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a real spark. Something has begun that you care about, and a few nerves only go to show it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of skipping to the last page. You may not yet have seen each other tired, lost or in the wrong, and those are the days that tell you whether a couple will last."
          close: "A good beginning can be enjoyed without a guarantee. Plan only as far as the next date, and use it to ask about something you still do not know about each other."
  different:
    signs: ["different things, opposites, so|too different"]
    note: "Couples can want many different things, provided that neither has to give up the one that matters most."
    counsel: "Each name the one thing that you could not give up, and see whether a single life has room for both."
    avoid: [out.clarity, failed.doubt, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.pair | capital }} can have a future together, different as you are."
          lead: "Things with {{ person.obj }} look to be heading for a life with room for both of your ways."
          for: "For you is {{ card.nom }}, which {{ deed }}: you like each other with the difference in plain view. Plenty of couples assume that they are alike and get a shock in the third year."
          against: "Against you was {{ card.nom }}, the fear that one of you will have to change sides. But it {{ deed }}, and that fear is easing. Two people can disagree for forty years and be very happy, provided that neither treats the other as a project."
          close: "Your differences can last and so can you, if each keeps what matters most. Tell {{ person.obj }} the one thing you could not give up, and ask the same in return. The rest is arrangements."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "{{ person.pair | capital }} could make it work, but your differences will need real give on both sides."
          not-yet: "It is too soon to say whether {{ person.pair }} can build a life around such a difference."
          "no": "A future with {{ person.obj }} looks hard if it depends on either of you becoming someone else."
          lead: "Where things go with {{ person.obj }} depends on whether you can each live with the difference as it is."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You chose each other without the help of being alike, so the attraction must have something to it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the private hope that the other will change. A difference can be charming over dinner, and feel quite otherwise when it decides where the money goes or how the holidays are spent."
          close: "You will know what your fondness can carry once you assume that nobody is going to be converted. Describe to {{ person.obj }} an ordinary week five years from now, ask for {{ they.its }} version, and see how much overlaps."
  wasting:
    signs:
      - "wasting|waste ... time, dead end, dead horse"
      - "lost cause, going nowhere, road to nowhere, wasted years, wasting my life|years|twenties|thirties|youth, any point in this|us, pointless"
    "yes": "This does not look like a dead end, or like wasted time."
    almost: "Your time is probably well spent here, if you can agree on what you want."
    not-yet: "It is not yet clear whether this will repay the time that you are giving it."
    "no": "On its present course, the cards do not see this giving you what you hope for."
    note: "The time already given is no reason either way, and what counts is whether you would choose this again today."
    counsel: "Decide what you would need to see in the next three months, and tell {{ person.obj }} what it is."
    avoid: [failed.haste, failed.means, out.support]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, doubt]
          "yes": "You do not seem to be wasting your time with {{ person.obj }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for what you get from this already. Time with someone is well spent if you usually come away feeling better than you arrived."
          against: "Against you was {{ card.nom }}, the sense that nothing is moving. It {{ deed }}, so things may be less stuck than they look. People seldom change pace until they know that somebody is waiting."
          close: "If the days together are good, a slow pace need not mean a dead end. Choose one step you would like to see by next season, and mention it to {{ person.obj }}. Then you will have something to judge by."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, delay]
          almost: "Your time with {{ person.obj }} need not be wasted, but something will have to change."
          not-yet: "It is too soon to call your time with {{ person.obj }} wasted, or to count on more."
          "no": "As things stand, more time with {{ person.obj }} may only bring more of the same."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that your time is worth something, and caring about someone was never a foolish use of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the better version of this that always seems a few months off. A person can wait a long while for something nobody has actually promised."
          close: "You will judge this best by what {{ person.nom }} offers now, leaving out what might come later. Imagine that a year from today nothing has changed, and write down honestly whether you would mind."
  a-while:
    signs: ["been <number>|six|seven|eight|nine|two|three months|years, <number>|two|three|four|five years together, together <number>|two|three|four|five years"]
    note: "After that long, asking where it leads is only natural, and nobody could call it rushing."
    counsel: "After this long, ask {{ they.obj }} outright what the next step looks like, and roughly when."
    avoid: [failed.haste]
  just-texting:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "All this texting{% if known %} with {{ person.obj }}{% endif %} looks likely to turn into an actual date."
          lead: "The messages{% if known %} with {{ person.obj }}{% endif %} are heading for a meeting, as soon as one of you suggests it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having a place in someone's day. Nobody is obliged to keep answering, so all those small messages are a lot of small decisions in your favour."
          against: "Against you was {{ card.nom }}, the cosiness of the talking stage, where you can both be funny with time to think. Meeting puts that at risk. But it {{ deed }}, and curiosity seems to be winning."
          close: "You have plenty to talk about, and it would go just as well in a busy café. If you would like that, pick up something that has come up in the chat and suggest an afternoon."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, ideal]
          almost: "The texting{% if known %} with {{ person.obj }}{% endif %} could become something, but only if one of you makes a plan."
          not-yet: "For now this looks set to stay a talking stage{% if known %} with {{ person.obj }}{% endif %}, with no date in sight."
          "no": "Left as it is, the texting{% if known %} with {{ person.obj }}{% endif %} is unlikely to turn into anything more."
          lead: "The messages{% if known %} with {{ person.obj }}{% endif %} are going round in a pleasant circle, and will until somebody names a day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You enjoy the conversation, and you are clear-headed enough to notice that it is all there has been."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that messages can feel like progress. They can be sent from a bus stop at no cost, and months may go by in which you are very close and have done nothing together."
          close: "You want more than a pen pal, and one invitation will show whether you have found it. Suggest a busy café on a definite afternoon. “Can't, but how about Sunday?” counts, and “sometime” does not."
  married-life:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          "yes": "Marriage looks likely to suit {{ person.pair }}, and to be happiest in its ordinary parts."
          lead: "Married life for {{ person.pair }} should feel much like now, only more settled and with more shared paperwork."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being on the same side. Most of a marriage is small decisions made while one of you is looking for the keys, and it goes well between people who are kind at such times."
          against: "Against you was {{ card.nom }}, the size of the word, which can make you expect to wake up as different people. But it {{ deed }}. You will be the same two, with better towels."
          close: "What already works between you is what the marriage will be made of. Take an evening off from plans and relatives, and ask {{ person.obj }} which habit of yours as a couple you should never give up."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, others]
          almost: "{{ person.pair | capital }} can have a happy marriage, after a first year of working out the rules."
          not-yet: "It is too soon to say what marriage will be like for {{ person.pair }}, with so much still undiscussed."
          "no": "A wedding will not by itself make {{ person.pair }} happy, or change what is difficult now."
          lead: "Married life for {{ person.pair }} will be shaped by the things you talk about beforehand."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking past the wedding to the years behind it, which is more than the caterers will ever ask you to do."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what goes without saying. Each of you grew up in a house with its own idea of money, chores and how often family comes round, and each believes that to be simply normal."
          close: "You can save your marriage some early quarrels by comparing those ideas now. Ask {{ person.obj }} what should be copied from home and what should not, and give your own answer too."
  rebound:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "This{% if known %} thing with {{ person.obj }}{% endif %} looks like more than a rebound, and could well become the real thing."
          lead: "What began soon after a break-up seems to be growing roots of its own."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for liking this person for particular reasons. A rebound is more or less anybody who is there, and you could probably list things that only this one does."
          against: "Against you was {{ card.nom }}, the shadow of the last relationship, and the idea that a decent interval should have been observed. But it {{ deed }}. Good people do not always turn up at a convenient distance."
          close: "How it started matters less than what it is made of now. Notice how long you can go together without an ex being mentioned, and do something that belongs to no earlier part of either life."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "This{% if known %} thing with {{ person.obj }}{% endif %} could become real, once the break-up has had its share of your attention."
          not-yet: "It is too soon after the break-up to tell whether this{% if known %} thing with {{ person.obj }}{% endif %} is a rebound."
          "no": "Do not build much on this{% if known %} thing with {{ person.obj }}{% endif %} while it is still doing duty as a bandage."
          lead: "Where this goes{% if known %} with {{ person.obj }}{% endif %} will show when you no longer need cheering up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is good to be wanted again, and the comfort is real, whatever it turns into."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an ending that has not finished. Relief feels very like love, and it is easy to slot a new person into the old one's evenings and go on at the old speed."
          close: "You can enjoy this and give it a fair chance by letting it be as new as it is. Keep a couple of nights a week on your own, and see whether you miss this person or just dislike the quiet."
  deciding:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "When {{ person.nom }} gives you an answer, it looks likely to be the one you are hoping for."
          lead: "{{ person.nom | capital }} seems to be leaning towards you, and wants to reach that decision without being hurried."
          for: "Speaking for you is {{ card.nom }}, which {{ deed }}. It is everything {{ person.pair }} already have, and that is much easier to see when there is a chance of losing it."
          against: "{{ card.nom }} is the doubt that kept {{ they.obj }} from answering on the spot. It {{ deed }}, so the arguments against seem to be running out."
          close: "What you share is making your case, and you need not add another speech. Arrange some company for the hours when waiting is worst. When the answer comes, ask what it will mean day to day."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} may well decide in your favour, though the answer could come with conditions."
          not-yet: "{{ person.nom | capital }} does not seem to have decided, and may ask you for more time."
          "no": "As things stand, {{ person.nom }} may not give you the clear yes you are waiting for."
          lead: "{{ person.nom | capital }} still seems torn, and the first answer you get may be only half an answer."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want, and the question is out in the open. That is seldom easy to bring about."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a mind that is not made up. Time to think does not always produce a decision, and {{ they.nom }} may come back with “I don't know”. Meanwhile you have the harder job, sitting by the phone."
          close: "You get a say in this too, even while {{ person.nom }} is deciding. Before the answer comes, write down what you would do with a maybe, and how long you would want to wait."
  what-next:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Things look set to grow closer and clearer between {{ person.pair }}."
          lead: "What comes next for {{ person.pair }} looks like more time together, and a talk that shows where you stand."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows interest running both ways, and a story that has more to come. Expect it to move through ordinary meetings that last longer than planned."
          against: "{{ card.nom }} is the guessing, with each of you watching the other to find out what happens next. It {{ deed }}, so you should soon have more to go on."
          close: "You are one of the two people who get to decide this. Think what you would like to be true in three months, and suggest something to {{ person.obj }} that would be a step that way."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, delay]
          almost: "Things should move forward for {{ person.pair }}, though slowly and with a wobble or two."
          not-yet: "Little looks likely to change between {{ person.pair }} for the next while."
          "no": "Left to themselves, things between {{ person.pair }} are more likely to drift than to develop."
          lead: "What comes next for {{ person.pair }} looks like more of the same, until one of you says what you want."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is enough between you to make the future worth asking about, and nothing about it is fixed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the habit of waiting to see. Two people can each be politely following the other's lead, and find months later that they have gone round in a circle."
          close: "The next chapter will be easier to read once you know what you are hoping for. Put that in one sentence for yourself, and when it feels right, ask {{ person.obj }} where this seems to be going."
  been-divorced:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "There does look to be a future for {{ person.pair }}, and a divorce behind you need not repeat itself."
          lead: "Things look to be heading somewhere steady for {{ person.pair }}, at the careful pace that follows a divorce."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is experience. Anyone who has seen a marriage end knows what a small resentment can grow into, and does not start again lightly."
          against: "{{ card.nom }} is the old marriage, which can make an ordinary disagreement feel like the beginning of the end. It {{ deed }}, so the two of you should increasingly be judged on your own record."
          close: "This is a different couple, with the advantage of knowing what to watch for. On a relaxed evening, tell {{ person.obj }} one thing you want to do better than in the past, and ask for one in return."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          almost: "There can be a future for {{ person.pair }}, once the divorce has been honestly talked through."
          not-yet: "With a divorce still casting a shadow, it is too early to say where {{ person.pair }} are heading."
          "no": "Things may not go differently for {{ person.pair }} unless what led to divorce is understood."
          lead: "Expect things to move slowly for {{ person.pair }}, as divorce leaves people wary of promises."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is enough feeling here to make trying again seem worth the risk, and you have your eyes open."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: what the divorce left behind. Someone who once said “for ever” and meant it may be slow to say even “next summer”. Old arguments can also turn up, addressed to the wrong person."
          close: "A divorce tells you less than what a person has learnt from it. Talk with {{ person.obj }} about what each of you would do differently now, and listen for answers that are not all about the ex."
  obstacle-gone:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "Now that the way is clear, things look set to work for {{ person.pair }}."
          lead: "With the old obstacle gone, {{ person.pair }} should settle into something easier and more ordinary."
          for: "For you is {{ card.nom }}, which {{ deed }}. You kept caring for each other when it was inconvenient, and that is better evidence than most couples have."
          against: "{{ card.nom }} is the habit of bracing yourselves, which lasts a while after the reason has gone. It can be oddly hard to trust good luck. It {{ deed }}, so you should soon relax."
          close: "You have done the difficult version, and now you get to try the everyday one. Choose something with {{ person.obj }} that was never possible before, the more ordinary the better, and do it this week."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, past]
          almost: "It can work for {{ person.pair }} now, after a period of getting used to having nothing in the way."
          not-yet: "The obstacle has gone, but it is too soon to know how {{ person.pair }} will do without it."
          "no": "Having the way clear may not be enough by itself to put things right for {{ person.pair }}."
          lead: "With the old obstacle gone, {{ person.pair }} are about to find out which problems it was hiding."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You finally have the chance you wanted, and you both got as far as this."
          against: "The catch is {{ card.nom }}, which {{ deed }}: all that was going to be perfect once this was over. The old difficulty took the blame for every bad mood. Now a flat evening has no excuse, and can frighten you more than it should."
          close: "Treat this as a beginning, with a beginner's allowance for getting things wrong. Ask {{ person.obj }} how this time was supposed to look, say what you imagined, and see where the two differ."
out:
  clarity:
    with: silence
    why: "The two of you want more of the same things than you have yet said."
    for: "You are clear about what matters to you in a shared life, which gives another person something definite to agree with."
    against: "The future is becoming easier to talk about, and neither of you has to have it all worked out."
    close: "So this is a good time to talk about what comes next. Suggest a plan for a few months from now, and ask {{ person.obj }} to add to it."
  warmth:
    with: doubt
    why: "How you treat each other now is the best sign of what is ahead."
    for: "Your affection shows in practical ways, in remembering what worries {{ they.obj }} and being pleased at {{ they.its }} good news. People make plans around someone like that."
    against: "The need to keep asking yourself what it all means is easing, and time together is starting to feel less like a trial period."
    close: "As you feel surer of each other, you can start to plan ahead. Choose something that you would both enjoy in a few months, and suggest it."
  support:
    with: means
    why: "You two are coming to have a bigger place in each other's everyday lives."
    for: "You have people who want to see you happy, and who will make room for anyone who is good to you. A couple goes further with that behind it."
    against: "Any practical trouble in fitting two lives together is easing, and time with each other should take less arranging."
    close: "So use some of that time to bring {{ they.obj }} and your friends or family together. Suggest a simple meal with someone whose company you would both enjoy."
failed:
  silence:
    with: clarity
    why: "Much depends on how plainly you two can talk about the future."
    for: "You know what you would like this to become, even if you have only admitted it to yourself."
    against: "The question is easy to leave unasked, because it might spoil something pleasant. Two people can go on like that for years, each expecting something different."
    close: "Since you know what you want, start by saying it. Tell {{ they.obj }} one thing that you hope will be true in a year, and ask for one of {{ they.its }} hopes too."
  delay:
    with: clarity
    why: "Left alone, things could stay just as they are for a very long time."
    for: "You can tell being content from merely being used to something, and you are honest about which one you feel."
    against: "It is always easy to put off deciding until life is calmer. Meanwhile your own plans have to wait, and nothing gets any clearer."
    close: "So be honest with yourself about how long you are happy to wait. Mark a private date in your diary, and ask yourself then what has actually changed."
  haste:
    with: openness
    why: "How it turns out will depend on things that only time together can show."
    for: "You are curious about people, and there is plenty about {{ they.obj }} still to discover."
    against: "It is natural to want the answer now. But a promise made in a hurry would tell you little about how well you really suit each other."
    close: "So go by what you learn about {{ they.obj }} as you go. Talk through one real decision together, and notice how you treat each other."
  means:
    with: openness
    why: "A future with {{ person.obj }} depends on fitting two separate lives together."
    for: "You are adaptable, and can imagine more than one way for a couple to arrange things."
    against: "Practical questions, such as where to live and what you can afford, do not settle themselves. If they stay vague, one of you can end up making all the sacrifices."
    close: "Being flexible only works if you both do it. Write down what you could change and what you could not, and ask {{ they.obj }} to do the same."
  ideal:
    with: warmth
    why: "Your future together is likely to look more like the present than like your hopes."
    for: "You care about {{ they.obj }}, and you can be honest about the relationship without being unkind."
    against: "It is easy to count on how things might be one day. That can hide what each of you really wants now."
    close: "So judge the future by how things are today. Think over the past month, and ask yourself whether you would be glad of twelve more like it."
  doubt:
    with: steadiness
    why: "It is hard to tell where this is going from one day's signs."
    for: "You are consistent yourself, so you know what it looks like when a person means something and keeps on meaning it."
    against: "Uncertainty makes every remark count too much. One mention of next summer lifts you, one vague reply brings you down, and you are no wiser."
    close: "Whether {{ they.nom }} can be as consistent as you matters more than any single remark. Suggest a definite plan for next month, and see whether you both keep it."
