# Every Book 1 service is one point easier to live through, and the Scouts two.
# Only the target changes: each service keeps its DM.
#
#   travsheet sheet --rules docs/examples/gentler-survival.yaml
#   travsheet odds --rules docs/examples/gentler-survival.yaml --system gecgs
title: Gentler survival
system: classic

careers:
  navy: {survival: {throw: 4}}
  marines: {survival: {throw: 5}}
  army: {survival: {throw: 4}}
  scouts: {survival: {throw: 5}}
  merchants: {survival: {throw: 4}}
  other: {survival: {throw: 4}}
