/**
 * @generated SignedSource<<c204bc14690ff764fbbc91b2b099291b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Grade = "A" | "B" | "C" | "D";
export type SupplierStatus = "ASSESSING" | "NOT_RATED" | "RATED" | "STALE";
import type { FragmentRefs } from "relay-runtime";
export type SupplierTable_suppliers$data = ReadonlyArray<{
  readonly domain: string;
  readonly id: string;
  readonly latestBreachAt: string | null | undefined;
  readonly latestBreachLink: string | null | undefined;
  readonly latestRiskAt: string | null | undefined;
  readonly logo: string | null | undefined;
  readonly name: string;
  readonly severityCounts: {
    readonly critical: number;
    readonly high: number;
    readonly low: number;
    readonly medium: number;
  };
  readonly status: SupplierStatus;
  readonly threatScore: {
    readonly grade: Grade;
    readonly value: number;
  } | null | undefined;
  readonly uuid: string;
  readonly " $fragmentSpreads": FragmentRefs<"ImpactMenu_supplier">;
  readonly " $fragmentType": "SupplierTable_suppliers";
}>;
export type SupplierTable_suppliers$key = ReadonlyArray<{
  readonly " $data"?: SupplierTable_suppliers$data;
  readonly " $fragmentSpreads": FragmentRefs<"SupplierTable_suppliers">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "SupplierTable_suppliers",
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
      "name": "domain",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "logo",
      "storageKey": null
    },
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
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "latestBreachAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "latestBreachLink",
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
      "args": null,
      "kind": "FragmentSpread",
      "name": "ImpactMenu_supplier"
    }
  ],
  "type": "Supplier",
  "abstractKey": null
};

(node as any).hash = "54e8345f5122e13a772bcc390c9ea90b";

export default node;
