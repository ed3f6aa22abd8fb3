/**
 * @generated SignedSource<<92822d6eee4d0917eec957b1361bfd03>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Grade = "A" | "B" | "C" | "D";
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
import type { FragmentRefs } from "relay-runtime";
export type CompanyTable_companies$data = ReadonlyArray<{
  readonly hasDataAccess: boolean;
  readonly id: string;
  readonly isActive: boolean;
  readonly isDemo: boolean;
  readonly latestRiskAt: string | null | undefined;
  readonly licence: {
    readonly isExpired: boolean;
    readonly tier: LicenceTier;
  };
  readonly name: string;
  readonly organisation: {
    readonly name: string;
  } | null | undefined;
  readonly threatScore: {
    readonly grade: Grade;
    readonly severityCounts: {
      readonly critical: number;
      readonly high: number;
      readonly informational: number;
      readonly low: number;
      readonly medium: number;
    };
    readonly value: number;
  } | null | undefined;
  readonly uuid: string;
  readonly " $fragmentType": "CompanyTable_companies";
}>;
export type CompanyTable_companies$key = ReadonlyArray<{
  readonly " $data"?: CompanyTable_companies$data;
  readonly " $fragmentSpreads": FragmentRefs<"CompanyTable_companies">;
}>;

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "CompanyTable_companies",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "uuid",
      "storageKey": null
    },
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isActive",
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
      "name": "hasDataAccess",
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
      "concreteType": "Organisation",
      "kind": "LinkedField",
      "name": "organisation",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Licence",
      "kind": "LinkedField",
      "name": "licence",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "tier",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isExpired",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ThreatScore",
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
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};
})();

(node as any).hash = "d057a2a55207c8cbd9d1e437e4161026";

export default node;
