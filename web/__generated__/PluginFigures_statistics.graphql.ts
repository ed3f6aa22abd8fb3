/**
 * @generated SignedSource<<265c4fd7202617822f7e43c460b8d245>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type PluginFigures_statistics$data = {
  readonly averageDurationMs: number | null | undefined;
  readonly companyCount: number;
  readonly days: ReadonlyArray<{
    readonly complete: number;
    readonly day: string;
    readonly failed: number;
    readonly partial: number;
    readonly skipped: number;
  }>;
  readonly efficiency: number | null | undefined;
  readonly efficiencyLevel: Severity | null | undefined;
  readonly errorCount: number;
  readonly errorRate: number | null | undefined;
  readonly foundCount: number;
  readonly isDemo: boolean;
  readonly longestDurationMs: number | null | undefined;
  readonly runCount: number;
  readonly updatedCompanyCount: number;
  readonly " $fragmentType": "PluginFigures_statistics";
};
export type PluginFigures_statistics$key = {
  readonly " $data"?: PluginFigures_statistics$data;
  readonly " $fragmentSpreads": FragmentRefs<"PluginFigures_statistics">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "PluginFigures_statistics",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "runCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "errorCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "errorRate",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "efficiency",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "efficiencyLevel",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "foundCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "averageDurationMs",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "longestDurationMs",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "companyCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "updatedCompanyCount",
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
      "concreteType": "PluginDay",
      "kind": "LinkedField",
      "name": "days",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "day",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "complete",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "partial",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "failed",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "skipped",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "PluginStatistics",
  "abstractKey": null
};

(node as any).hash = "490f40d62cfb3ae28a3416c590fc78c4";

export default node;
