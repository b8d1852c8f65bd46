steadiness:
  why: "Most parcels get there by plodding from one depot to the next."
  do: "Keep the tracking number handy, and check it once a day."
warmth:
  why: "A little goodwill at the door helps a parcel over its last few yards."
  do: "Leave a friendly note telling the driver where to put it."
clarity:
  why: "A clear address is what brings the parcel to the right door."
  do: "Check the postcode and house number on the confirmation."
support:
  why: "The parcel has its best chance with someone around to take it in."
  do: "Ask a neighbour to listen out for the van."
openness:
  why: "The parcel may turn up by a slightly different route than expected."
  do: "Look in the porch, and try the nearest collection point."
haste:
  why: "The parcel may simply need longer than it feels it should."
  do: "Let the promised date pass before ordering a replacement."
delay:
  why: "What holds up a parcel is usually a wait at some depot along the way."
  do: "Note the last estimated day, and contact the sender once it passes."
doubt:
  why: "The trouble with a parcel is that tracking tells only half the story."
  do: "Look up the number on the carrier's own site."
silence:
  why: "A parcel can sit waiting because a message about it never got through."
  do: "Check for a delivery card or an email in the spam folder."
others:
  why: "The parcel is in the hands of a carrier with many other stops to make."
  do: "Ask the sender to chase it, since carriers answer to them."
strain:
  why: "Listening for the doorbell all day makes the wait for a parcel feel longer."
  do: "Turn on delivery alerts, and get on with something else."
ideal:
  why: "A delivery date is only an estimate, however much depends on it."
  do: "Think what you could use or borrow in the meantime."
means:
  why: "A parcel is most often stopped by a small detail on the label."
  do: "Confirm with the sender that the address and postage were complete."
past:
  why: "Old details saved in an account can send a parcel the long way round."
  do: "Make sure the order shows your current address and phone number."
