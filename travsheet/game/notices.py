"""The publishers' notices, in the words that their policies ask for."""

TRAVELLER_SHORT = (
    "Traveller is a registered trademark of Mongoose Publishing. "
    "Unofficial, non-commercial game aid."
)
GURPS_SHORT = (
    "GURPS is a trademark of Steve Jackson Games; Traveller, of Mongoose Publishing. "
    "Free game aid, not for resale."
)
TRAVELLER_FULL = (
    "The Traveller, 2300AD, Twilight: 2000 and Dark Conspiracy games in all forms are owned by "
    "Mongoose Publishing. Copyright 1977 - 2026 Mongoose Publishing. Traveller is a registered "
    "trademark of Mongoose Publishing. Mongoose Publishing permits web sites and fanzines for "
    "this game, provided it contains this notice, that Mongoose Publishing is notified, and "
    "subject to a withdrawal of permission on 90 days notice. The contents of this site are for "
    "personal, non-commercial use only. Any use of Mongoose Publishing’s copyrighted material or "
    "trademarks anywhere on this web site and its files should not be viewed as a challenge to "
    "those copyrights or trademarks. In addition, any program/articles/file on this site cannot "
    "be republished or distributed without the consent of the author who contributed it."
)
GURPS_FULL = (
    "GURPS is a trademark of Steve Jackson Games, and its rules and art are copyrighted by Steve "
    "Jackson Games. All rights are reserved by Steve Jackson Games. This game aid is the original "
    "creation of the travsheet project and is released for free distribution, and not for resale, "
    "under the permissions granted in the Steve Jackson Games Online Policy."
)
CEPHEUS_SHORT = (
    "Cepheus Engine and Samardan Press are the trademarks of Jason “Flynn” Kemp; we are not "
    "affiliated with either."
)
CEPHEUS_FULL = (
    "This game aid is compatible with the rules of Cepheus Engine. Cepheus Engine and Samardan "
    "Press are the trademarks of Jason “Flynn” Kemp, and travsheet is not affiliated with Jason "
    "“Flynn” Kemp or Samardan Press. The figures of its careers, equipment, ships and fights are "
    "Open Game Content from the Cepheus Engine System Reference Document, Copyright © 2016 "
    "Samardan Press, used under the Open Game License 1.0a, which comes with travsheet."
)
