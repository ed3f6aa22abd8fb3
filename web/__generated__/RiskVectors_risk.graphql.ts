/**
 * @generated SignedSource<<d9599d9897f545d4b65b99f966c7a573>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type RiskVectors_risk$data = {
  readonly attackVectors: {
    readonly nodes: ReadonlyArray<{
      readonly name: string;
      readonly subject: string | null | undefined;
      readonly uuid: string;
    }>;
    readonly totalCount: number;
  } | null | undefined;
  readonly company: {
    readonly uuid: string;
  } | null | undefined;
  readonly " $fragmentType": "RiskVectors_risk";
};
export type RiskVectors_risk$key = {
  readonly " $data"?: RiskVectors_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"RiskVectors_risk">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RiskVectors_risk",
  "selections": [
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
    },
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "statuses": [
              "OPEN"
            ]
          }
        },
        {
          "kind": "Literal",
          "name": "first",
          "value": 5
        }
      ],
      "concreteType": "AttackVectorConnection",
      "kind": "LinkedField",
      "name": "attackVectors",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "totalCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "AttackVector",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            (v0/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "name",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "subject",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "attackVectors(filter:{\"statuses\":[\"OPEN\"]},first:5)"
    }
  ],
  "type": "Risk",
  "abstractKey": null
};
})();

(node as any).hash = "e44748a71ad821014f71f5837e89d71d";

export default node;
