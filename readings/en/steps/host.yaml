# Whether to host a party or a holiday meal. Its size, the guests and the asker's home are not known.
doing: "hosting the occasion"
"yes": "The cards are in favour of your being the host."
almost: "Be the host, once you know the numbers and who is helping."
not-yet: "Wait a little before you offer to host."
"no": "As things stand, the cards would let somebody else host this one."
advice: "Count the guests, the cost and the helpers before you tell anyone."
out:
  warmth:
    with: ideal
    why: "People like being at your table, and that is most of hosting."
    for: "You have a warm way of noticing who needs a drink and who needs someone to talk to."
    against: "The urge to have everything immaculate is relaxing. You are ready to shut the door on one untidy room."
    close: "So save your attention for the guests, where it does most good. Choose food that can be made ahead, and sound out a few people about the date."
  support:
    with: strain
    why: "You could host this without doing it all yourself."
    for: "You have willing helpers among the guests, and most people would sooner be given a job than stand about."
    against: "The sense of an enormous task is shrinking as it breaks into pieces, several of which have other people's names on them."
    close: "Hand out those pieces while everyone is feeling willing. When the first person asks what they can bring, have a real answer ready."
  steadiness:
    with: means
    why: "Hosting is mostly a matter of doing small things in order, which suits you."
    for: "You are steady and methodical, and can get a surprising amount ready without any fuss."
    against: "The worries about space and cost are coming down to size. Borrowed chairs and a simple menu would answer most of them."
    close: "So let method finish off what is left of the worry. Make one list with a spending limit at the top, and check it before you invite anyone."
failed:
  strain:
    with: support
    why: "Hosting is several days of work, and you are tired before it starts."
    for: "You have people who would willingly bring a dish or wash up, and would feel more at home for it."
    against: "Between the shopping, the cleaning and the cooking, you could reach the first doorbell with nothing left. Your guests would see you mainly from behind, at the sink."
    close: "So see how much of the work those people would take. Ask two of them for something definite, and let their answers decide the matter."
  means:
    with: clarity
    why: "The occasion that you have in mind is larger than your budget or your table."
    for: "You have a clear head for quantities, and know how many people your home holds in comfort."
    against: "Guest lists grow by ones and twos, and each addition eats, drinks and needs a chair. The full cost only appears when it is spent."
    close: "Let your clear head set the limit before the list does. Count the chairs, fix a sum, and see what kind of gathering fits inside both."
  ideal:
    with: warmth
    why: "You are planning to be a perfect host, and that is a miserable job."
    for: "You have a warm welcome, and it is what people remember long after they have forgotten the food."
    against: "The picture calls for a spotless home and everything made by hand. One burnt dish would spoil your day, and guests cannot relax while their host is apologising."
    close: "So plan outwards from the welcome. Sketch the simplest version, with one dish and the rest bought, and ask whether you could be happy giving that."
  others:
    with: openness
    why: "As host you would feel responsible for how everybody else behaves."
    for: "You are easy-going when you are a guest, and can let an occasion take its own shape."
    against: "People will answer late, want different things and bring their opinions of each other. Under your own roof you would try to manage it all, and none of it is in your power."
    close: "Test whether your easy-going side would survive at home. Imagine the most awkward guest doing the usual thing, and decide whether you could shrug."
  haste:
    with: steadiness
    why: "“Come to us” is very quickly said, and then it is a fact."
    for: "You are a steady organiser, and things go well when you have thought them through in order."
    against: "In a glow of goodwill you could offer before looking at the calendar. Everyone else stops making plans at once, and there is no graceful way back."
    close: "So think it through in order before the glow speaks. Write out the day before and the day itself, hour by hour, and consult anyone who shares your home."
  past:
    with: clarity
    why: "The way that this has always been done is deciding how you would have to do it."
    for: "You are clear about which customs you love and which you merely get through."
    against: "Earlier gatherings have left a list of things that must be served and people who must be asked. You would inherit the whole list, and the comparisons with it."
    close: "Go through that inheritance with your clear eye. Mark the three things that you would keep, and sound out one guest on doing without the others."
