# Whether to take on a project or a client. The asker may be employed or self-employed.
doing: "taking on the project"
"yes": "The cards are in favour of your taking this work on."
almost: "Take the work on, once its limits have been agreed."
not-yet: "Do not commit yourself to this piece of work just yet."
"no": "On the present terms, the cards advise against taking this work on."
advice: "Ask what would have to be dropped to make room for it."
out:
  clarity:
    with: doubt
    why: "You can already see how you would do this project, which is the best sign that you can."
    for: "You have a clear grasp of what is wanted, and can tell the hard part from the parts that are merely long."
    against: "The doubt about whether you are up to it is clearing. It has shrunk from the whole job to one or two questions."
    close: "So put those questions, and let the answers complete your plan. Send them with a short outline of the work, and have it agreed before you start."
  warmth:
    with: strain
    why: "This is work that you could enjoy, and it would show in the result."
    for: "You care about doing this kind of thing well, and a job that you care about gives back some of the energy it takes."
    against: "The worry about fitting it in is easing. Some of your other tasks are less urgent than they looked."
    close: "Give the room that is opening up to the work that you like. Choose one lesser task to postpone, and propose a start date that allows for the rest."
  steadiness:
    with: ideal
    why: "This project needs somebody dependable, and that is well within your powers."
    for: "You get through large jobs by doing the next piece and then the next, and people who are waiting for work find that very restful."
    against: "The feeling that it would have to be the best thing you have ever done is wearing off. They want it sound and on time."
    close: "Sound and on time is what your ordinary method produces. Divide the work into three stages, and suggest a date for each."
failed:
  silence:
    with: clarity
    why: "Nobody has yet said exactly where this project ends."
    for: "You are good at pinning things down, and can turn a cheerful, woolly request into a list of things to be delivered."
    against: "Whatever is left unsaid, each side fills in to its own advantage. They assume that changes are included, you assume that they are extra, and the final week is a quarrel."
    close: "So pin it down while everybody is still cheerful. Send a few lines on what the work would and would not cover, and see whether they agree."
  strain:
    with: steadiness
    why: "This project would land on top of everything that you have already promised."
    for: "You work at a steady pace and finish what you start, which is very likely why the work has come your way."
    against: "The load looks bearable because next month always seems emptier than this one. When it arrives it is just as full, and something has to be done badly or at midnight."
    close: "Trust your known pace over that empty-looking month. Fit the project into the diary hour by hour, and see what would have to move."
  means:
    with: clarity
    why: "The time and money allowed for this project may not stretch to the work in it."
    for: "You know your trade well enough to judge what a job really takes, including the parts that nobody sees."
    against: "Budgets are usually drawn up for the version in which nothing goes wrong. The meetings, the corrections and the waiting are then supplied by you, free of charge."
    close: "So make your own estimate before you look at theirs again. Count the unseen parts, add a quarter for mishaps, and show them any difference."
  haste:
    with: warmth
    why: "You might agree to this project simply because it is nice to be asked."
    for: "You like helping, and people can feel it. An interested question shows that as well as a yes."
    against: "The quick answer is out before you have seen the details. It pleases everyone for a day, and leaves you nothing to bargain with when the details appear."
    close: "Be warm about the idea and slower about the promise. Say that you are glad to be thought of, and ask for the particulars in writing."
  others:
    with: support
    why: "How this project goes would depend heavily on people whom you cannot direct."
    for: "You have colleagues and contacts to call on, and one of them may have met this situation before."
    against: "Somebody else must supply what you need, and somebody else must approve the result. If they are slow or cannot agree, the lateness will still have your name on it."
    close: "A contact's experience would tell you what no brief will. Ask around about how decisions get made there, and find out who has the last word."
  ideal:
    with: openness
    why: "You are tempted by what this project might lead to more than by the project."
    for: "You are inventive about arrangements, and can see ways of working together that lie between all and nothing."
    against: "It is easy to picture the splendid result and the doors that it opens. That can talk you into poor terms now, for rewards that nobody has promised."
    close: "So invent a smaller version that would be worth doing even if it led nowhere. Sketch a short first stage, after which either side could stop."
