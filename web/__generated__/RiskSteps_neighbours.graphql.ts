/**
 * @generated SignedSource<<ac0aa7559657e23fa49543fab98c3d37>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type RiskSteps_neighbours$data = {
  readonly next: {
    readonly company: {
      readonly uuid: string;
    } | null | undefined;
    readonly uuid: string;
  } | null | undefined;
  readonly previous: {
    readonly company: {
      readonly uuid: string;
    } | null | undefined;
    readonly uuid: string;
  } | null | undefined;
  readonly " $fragmentType": "RiskSteps_neighbours";
};
export type RiskSteps_neighbours$key = {
  readonly " $data"?: RiskSteps_neighbours$data;
  readonly " $fragmentSpreads": FragmentRefs<"RiskSteps_neighbours">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v1 = [
  (v0/*:: as any*/),
  {
    "alias": null,
    "args": null,
    "concreteType": "Company",
    "kind": "LinkedField",
    "name": "company",
    "plural": false,
    "selections": [
      (v0/*:: as any*/)
    ],
    "storageKey": null
  }
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RiskSteps_neighbours",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Risk",
      "kind": "LinkedField",
      "name": "previous",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Risk",
      "kind": "LinkedField",
      "name": "next",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    }
  ],
  "type": "RiskNeighbours",
  "abstractKey": null
};
})();

(node as any).hash = "a023370bd529df080cb60405e5ab648d";

export default node;
