/**
 * @generated SignedSource<<65ca09c273af975d318a2686303e0e27>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Grade = "A" | "B" | "C" | "D";
import type { FragmentRefs } from "relay-runtime";
export type VipTable_profiles$data = ReadonlyArray<{
  readonly company: {
    readonly name: string;
    readonly uuid: string;
  } | null | undefined;
  readonly id: string;
  readonly person: {
    readonly guardedCount: number;
    readonly latestRiskAt: string | null | undefined;
    readonly severityCounts: {
      readonly critical: number;
      readonly high: number;
      readonly informational: number;
      readonly low: number;
      readonly medium: number;
    };
    readonly threatScore: {
      readonly grade: Grade;
      readonly value: number;
    } | null | undefined;
    readonly uuid: string;
    readonly " $fragmentSpreads": FragmentRefs<"PersonName_person">;
  } | null | undefined;
  readonly uuid: string;
  readonly " $fragmentType": "VipTable_profiles";
}>;
export type VipTable_profiles$key = ReadonlyArray<{
  readonly " $data"?: VipTable_profiles$data;
  readonly " $fragmentSpreads": FragmentRefs<"VipTable_profiles">;
}>;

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
  "metadata": {
    "plural": true
  },
  "name": "VipTable_profiles",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Person",
      "kind": "LinkedField",
      "name": "person",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "guardedCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "latestRiskAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "PersonScore",
          "kind": "LinkedField",
          "name": "threatScore",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "grade",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "value",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "SeverityCounts",
          "kind": "LinkedField",
          "name": "severityCounts",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "critical",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "high",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "medium",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "low",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "informational",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "PersonName_person"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "VipProfile",
  "abstractKey": null
};
})();

(node as any).hash = "814ef6125f1ddbcb84039b12650824d0";

export default node;
