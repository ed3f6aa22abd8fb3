/**
 * @generated SignedSource<<ec5e9052a0b352c495be8a46ea0d116e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CheckType = "BRAND_CHECK" | "DARK_WEB_CHECK" | "DISCOVERY_CHECK" | "OSINT_CHECK" | "RESEARCH_TEAM" | "VULNERABILITY_CHECK";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type RisksPanel_groups$data = ReadonlyArray<{
  readonly checkName: string;
  readonly checkType: CheckType;
  readonly isScored: boolean;
  readonly latestRiskAt: string;
  readonly name: string;
  readonly severity: Severity;
  readonly severityCounts: {
    readonly critical: number;
    readonly high: number;
    readonly informational: number;
    readonly low: number;
    readonly medium: number;
  };
  readonly " $fragmentSpreads": FragmentRefs<"FindingsDrawer_group">;
  readonly " $fragmentType": "RisksPanel_groups";
}>;
export type RisksPanel_groups$key = ReadonlyArray<{
  readonly " $data"?: RisksPanel_groups$data;
  readonly " $fragmentSpreads": FragmentRefs<"RisksPanel_groups">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "RisksPanel_groups",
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
      "name": "severity",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "checkName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "checkType",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isScored",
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
      "name": "FindingsDrawer_group"
    }
  ],
  "type": "SupplierRiskGroup",
  "abstractKey": null
};

(node as any).hash = "578b7c6d4fb2d69b45bfebdf7b7a362b";

export default node;
