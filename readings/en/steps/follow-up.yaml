# Whether to send a follow-up after an interview, an application or a message. How long it has been is not known.
doing: "sending a follow-up"
"yes": "The cards are in favour of a short follow-up."
almost: "Send a follow-up, once you have made it easy to answer."
not-yet: "Give them a few more days before you follow up."
"no": "As things stand, a follow-up is unlikely to bring the answer any sooner."
advice: "Check what date they gave; three polite lines are the most it needs."
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [doubt, silence]
      "yes": "Follow up, and keep it short, friendly and easy to answer."
      for: "{{ card.nom }}, which {{ deed }}, favours getting in touch. You have a fair question, and a polite reminder shows that you are still interested."
      against: "Against you was {{ card.nom }}, the fear of seeming a pest. But it {{ deed }}, and you can stop reading so much into the silence. Plenty of replies are late only because somebody meant to write after lunch."
      close: "Asking once is good manners, and it beats another day of refreshing your inbox. Remind them when you were last in touch, say you would be glad of any news, and stop before you reach “Sorry to bother you.”"
  failed:
    - helps: [steadiness, clarity]
      hinders: [delay, others]
      almost: "Follow up, but first check that any date they gave you has passed."
      not-yet: "Give them a few more days before you follow up."
      "no": "Chasing them for an answer now is unlikely to bring it any sooner."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You have already made your interest clear, and it does not wear off because a few days go by."
      against: "What slows things down is {{ card.nom }}, which {{ deed }}: their timetable. The answer is at the top of your list and may be ninth on theirs. A nudge too early tends to get only “We'll let you know.”"
      close: "You have done your part, so you can afford to give them time for theirs. Write a two-line follow-up and save it as a draft, to look at again in a week if you have heard nothing."
details:
  double-text:
    signs: ["double text*"]
    "yes": "The cards see no harm in a second text."
    almost: "Text again, with something new and easy to answer."
    not-yet: "Give it a day or two before you text again."
    "no": "As things stand, a second text is unlikely to bring the answer any sooner."
    counsel: "If you do text again, make it about something new, and leave the unanswered one unmentioned."
    avoid: [failed.others, failed.silence, failed.delay, out.clarity]
  feedback:
    signs: ["feedback"]
    "yes": "The cards are in favour of asking for feedback."
    almost: "Ask for feedback, with one question that is easy to answer."
    not-yet: "Give it a few days before you ask for feedback."
    "no": "As things stand, asking is unlikely to bring much useful feedback."
    counsel: "If you ask for feedback, thank them first, and request just one thing that you could do better."
    avoid: [failed.others, failed.doubt, failed.haste, out.clarity]
  thanks:
    signs: ["thank you note|email"]
    "yes": "The cards are in favour of a short thank-you."
    almost: "Send the thank-you, and mention one thing that you discussed."
    not-yet: "Sleep on the thank-you, and send it tomorrow."
    "no": "A thank-you would do no harm, though it is unlikely to hurry them."
  overdue:
    signs: ["said end of, said friday|monday|by, was meant to, supposed to hear"]
    note: "They named the date themselves, so asking after it has passed is ordinary good manners."
    counsel: "When you write, mention the date that they gave, say that you are still keen, and ask for the new one."
    avoid: [failed.haste, failed.doubt]
  again:
    signs:
      - "again, a pest, desperate"
      - "second|third email|time|nudge|reminder, already emailed|chased|called|followed|nudged, one more time|email|nudge, another email|nudge|reminder, pestering, too pushy & already|twice, chased twice|once"
    note: "One polite reminder a week is persistence, and nobody reasonable takes it for desperation."
    counsel: "Leave a few working days since your last try, then use a different route, such as a short phone call."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          "yes": "Follow up again, because a second polite nudge does not make you a pest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a reasonable request that still needs an answer. Busy people often rely on being reminded, and use it as their filing system."
          against: "Against you was {{ card.nom }}, the fear of being a nuisance. But it {{ deed }}, and you can stop worrying. Your last message has probably just slid off the bottom of a screen."
          close: "A friendly reminder is doing them a favour as well as you. Put what you need into one question that can be answered in a word, and say when you need it by."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Follow up again, once a few working days have passed since your last try."
          not-yet: "Give them until next week before you chase again."
          "no": "Sending the same reminder again is unlikely to get you an answer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have asked properly, and it is not your manners that are holding things up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: somebody with too much on. Another “Just checking” joins the first in the pile of things that they feel bad about."
          close: "You will do better by changing how you ask than by asking oftener. Pick a day for one more try, use a different route this time, and work out who else could help if that fails."
  who:
    names:
      the recruiter: "recruiter"
      the hiring manager: "hiring manager"
      the client: "client"
      the professor: "professor"
      the estate agent: "estate agent"
      the supplier: "supplier"
      the employer: "interview"
      the interviewer: "interviewer"
      HR: "hr"
      the company: "the company"
      the agency: "the agency"
      the landlord: "landlord"
      the letting agent: "letting agent"
      the solicitor: "solicitor"
      the lawyer: "lawyer"
      the editor: "editor"
      the publisher: "publisher"
      the literary agent: "literary agent"
      the admissions office: "admissions"
      your supervisor: "my supervisor"
      your tutor: "my tutor"
      the lecturer: "lecturer"
      the teacher: "teacher"
      the builder: "builder"
      the contractor: "contractor"
      the plumber: "plumber"
      the customer: "customer"
      the investor: "investor~"
      the bank: "the bank"
      the council: "the council"
      the insurer: "insurer, insurance company"
      the venue: "venue"
      the casting director: "casting"
      the seller: "the seller"
      the buyer: "the buyer"
      the mortgage broker: "broker"
      the accountant: "accountant"
      the organiser: "organiser, organizer"
    "yes": "The cards are in favour of a short note to {{ it }}."
    almost: "Write to {{ it }}, once you have made it easy to answer."
    not-yet: "Give {{ it }} a few more days before you follow up."
    "no": "As things stand, chasing {{ it }} is unlikely to bring the answer any sooner."
    counsel: "Keep any note to {{ it }} to three lines, ending with a question about when you might hear."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, delay]
          "yes": "Send {{ it }} a short follow-up, since a polite nudge is an ordinary part of their day."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a fair question that takes a line to answer. Busy people rely on being reminded, and tend to deal with whoever is at the top of the inbox."
          against: "Against you was {{ card.nom }}, the fear of seeming pushy. You have been thinking about this hourly, so it feels like pestering, but they will have heard from you just once. The card {{ deed }}, and the note should be well received."
          close: "One courteous reminder will cost you nothing with {{ it }}. Reply on the existing thread, ask when you might expect news, and keep it to three sentences with no apology in them."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, haste]
          almost: "Chase {{ it }} once any date that you were given has passed, and keep it brief."
          not-yet: "Give {{ it }} a few more working days before you follow up."
          "no": "Chasing {{ it }} now is unlikely to bring the answer any sooner."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done your part properly, and you still have one good reminder in hand."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a hold-up further along. The person that you would chase may be waiting on somebody else, and a week that has felt like a month to you has been three meetings to them."
          close: "Your nudge will do more good when there is something to tell you. Write the note to {{ it }} now, put a day next week in your diary for sending it, and get on with your other irons."
  after-interview:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          "yes": "Follow up on your interview, because after a week or so a polite note is entirely normal."
          for: "For you is {{ card.nom }}, which {{ deed }}. You gave them your time and they know who you are, so asking about the next step is ordinary business. It also shows that you still want the job."
          against: "Against you was {{ card.nom }}, the fear that one email will make you look desperate. But it {{ deed }}. Nobody who wanted to hire a candidate has gone off them over three courteous lines."
          close: "A short question will do you more good than another day of refreshing your inbox. Write to whoever arranged the interview, say that you enjoyed it and are still keen, and ask when they expect to decide."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "Follow up on the interview, but draft the message today and send it when you feel calmer."
          not-yet: "Give it a few more working days before you chase them about the interview."
          "no": "Chasing them now is unlikely to bring the result of your interview any sooner."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You got as far as the interview and made your case, and a quiet inbox takes nothing away from that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the speed at which employers move. You have counted every day, while they have had other candidates, a manager on leave and a form awaiting a signature. Silence often just means that nobody has decided."
          close: "Choose your day for following up, and you can stop debating it every morning. Mark one early next week for a brief email asking about their timetable, and put today's nervous energy into another application."
out:
  warmth:
    with: doubt
    why: "A friendly reminder from you is more likely to be welcomed than minded."
    for: "You have a pleasant way of asking, which lets a person be late without feeling accused. People answer such messages first."
    against: "The doubt about whether you would be a nuisance is fading. Messages slip down anyone's inbox with no ill will at all."
    close: "So write the reminder that you would be glad to receive. Keep it to three lines, and put it in the same thread if there is one."
  clarity:
    with: silence
    why: "One plain question could end the wait."
    for: "You can say clearly what you need and by when, which saves the reader the trouble of working it out."
    against: "Your reluctance to break the silence is wearing off. You are starting to see that, from their side, saying nothing looks like being in no hurry."
    close: "A clear line from you would correct that impression without any fuss. Remind them what it concerns, and ask when you might expect to hear."
  steadiness:
    with: haste
    why: "You can write again now without seeming to chase."
    for: "You are persistent in a quiet way, and one calm reminder shows them somebody who keeps track of things."
    against: "The itch to have an answer this minute is settling. You could send a message now and then think about something else."
    close: "That calm will come through in the wording. Send a single short note in working hours, and allow a full week before you think about another."
failed:
  haste:
    with: steadiness
    why: "The wait feels much longer at your end than at theirs."
    for: "You can be patient when you have a plan, and that comes across well in a message."
    against: "When you are impatient, every hour counts, weekends included. A reminder written in that mood has an edge to it, even when it says “just checking”."
    close: "So set a date for writing, and it will be easier to wait. Count the working days since you were last in touch, and mark a reasonable one in your diary."
  others:
    with: openness
    why: "The person you would be chasing may be waiting on somebody else."
    for: "You are open to more than one possibility, and have other things that you could be setting in motion meanwhile."
    against: "Decisions pass through people you never see, and one of them is always away. Your contact may have nothing to tell you, and a nudge can only make them say so."
    close: "While they make up their minds, get on with your other options. Move one of them along today, and see whether this still feels so urgent."
  doubt:
    with: clarity
    why: "The hardest part of waiting is not knowing what the silence means."
    for: "You can separate what you know from what you fear, and all that you know is that no answer has come."
    against: "Uncertainty sets you guessing: perhaps you said the wrong thing, or they have lost interest. A message written in that mood comes out long and apologetic."
    close: "Keep to what you know, and there is much less to say. Reread whatever they last told you for any mention of timing, and check your junk folder."
  delay:
    with: steadiness
    why: "Replies like this come in their own time, and a reminder seldom changes that."
    for: "You are steady, and can get on with real work while something hangs undecided."
    against: "Things take longer than anyone promises. It would be easy to spend the whole wait composing messages and refreshing your inbox."
    close: "So keep to your own routine, and let them take their time. Look for the reply twice a day, and work out the last date on which you really need it."
  silence:
    with: clarity
    why: "A reminder only works if it says what you are asking for."
    for: "You know exactly what you need from them, whether it is a date, a decision or a signature."
    against: "Politeness tempts you to leave that unsaid and merely wonder whether there is any news. A busy reader sees nothing that must be done, and moves on to the next message."
    close: "So ask for exactly what you need, and they will know how to answer. Before you write, reduce it to one short question."
  ideal:
    with: warmth
    why: "It is easy to expect too much of one message."
    for: "You are naturally warm and courteous, and a few lines are enough to show it."
    against: "Trying to make it perfect, you could restate your case, add what you forgot and strain to be memorable. A long message gets saved for later."
    close: "A short, friendly note will do more than a perfect one. Cut any draft down to a greeting, a question and a thank you, and leave it overnight."
