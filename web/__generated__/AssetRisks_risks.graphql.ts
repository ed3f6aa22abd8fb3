/**
 * @generated SignedSource<<ac625b3ed33735b587c6c026684fb8e8>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type AssetRisks_risks$data = {
  readonly nodes: ReadonlyArray<{
    readonly assetName: string | null | undefined;
    readonly name: string;
    readonly severity: Severity;
    readonly status: RiskStatus;
    readonly uuid: string;
  }>;
  readonly totalCount: number;
  readonly unlistedCount: number;
  readonly " $fragmentType": "AssetRisks_risks";
};
export type AssetRisks_risks$key = {
  readonly " $data"?: AssetRisks_risks$data;
  readonly " $fragmentSpreads": FragmentRefs<"AssetRisks_risks">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AssetRisks_risks",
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
      "kind": "ScalarField",
      "name": "unlistedCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Risk",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": [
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
          "name": "severity",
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
          "kind": "ScalarField",
          "name": "assetName",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "RiskConnection",
  "abstractKey": null
};

(node as any).hash = "450922fd01d01f35f03ac7dc1dce4be6";

export default node;
