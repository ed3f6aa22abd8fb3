/**
 * @generated SignedSource<<2da3a010869982c512a50609fa597c97>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Grade = "A" | "B" | "C" | "D";
export type SupplierStatus = "ASSESSING" | "NOT_RATED" | "RATED" | "STALE";
import type { FragmentRefs } from "relay-runtime";
export type RatingPanels_assessment$data = {
  readonly assessedAt: string | null | undefined;
  readonly error: string | null | undefined;
  readonly gaps: ReadonlyArray<{
    readonly check: string;
    readonly note: string;
  }>;
  readonly isDemo: boolean;
  readonly sector: string | null | undefined;
  readonly status: SupplierStatus;
  readonly threatScore: {
    readonly grade: Grade;
    readonly terms: ReadonlyArray<{
      readonly basePoints: number;
      readonly name: string;
      readonly points: number;
    }> | null | undefined;
    readonly value: number;
  } | null | undefined;
  readonly trend: {
    readonly average: ReadonlyArray<{
      readonly month: string;
      readonly score: number;
    }>;
    readonly supplier: ReadonlyArray<{
      readonly month: string;
      readonly score: number;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "RatingPanels_assessment";
};
export type RatingPanels_assessment$key = {
  readonly " $data"?: RatingPanels_assessment$data;
  readonly " $fragmentSpreads": FragmentRefs<"RatingPanels_assessment">;
};

const node: ReaderFragment = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "month",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "score",
    "storageKey": null
  }
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RatingPanels_assessment",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "error",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isDemo",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "assessedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "sector",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "SupplierScore",
      "kind": "LinkedField",
      "name": "threatScore",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "value",
          "storageKey": null
        },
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
          "concreteType": "SupplierScoreTerm",
          "kind": "LinkedField",
          "name": "terms",
          "plural": true,
          "selections": [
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
              "name": "points",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "basePoints",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "SupplierGap",
      "kind": "LinkedField",
      "name": "gaps",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "check",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "note",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "SupplierTrend",
      "kind": "LinkedField",
      "name": "trend",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "MonthlyScore",
          "kind": "LinkedField",
          "name": "supplier",
          "plural": true,
          "selections": (v0/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "MonthlyScore",
          "kind": "LinkedField",
          "name": "average",
          "plural": true,
          "selections": (v0/*:: as any*/),
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "SupplierAssessment",
  "abstractKey": null
};
})();

(node as any).hash = "e5fb320abc48e91a6b699730633bf3b1";

export default node;
