/**
 * @generated SignedSource<<1e76d7a19a014443687855a43d760d67>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type PluginFrequency = "DAILY" | "HOURLY" | "MONTHLY" | "WEEKLY";
export type RunStatus = "DISABLED" | "RUNNING" | "WAITING";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type PluginTable_plugins$data = ReadonlyArray<{
  readonly id: string;
  readonly isOnline: boolean;
  readonly isPro: boolean;
  readonly name: string;
  readonly offlineReason: string | null | undefined;
  readonly schedule: {
    readonly frequency: PluginFrequency;
    readonly interval: number;
  };
  readonly slug: string;
  readonly statistics: {
    readonly companyCount: number;
    readonly efficiency: number | null | undefined;
    readonly efficiencyLevel: Severity | null | undefined;
    readonly errorRate: number | null | undefined;
    readonly updatedCompanyCount: number;
  };
  readonly status: RunStatus;
  readonly watchedEvents: ReadonlyArray<string>;
  readonly " $fragmentType": "PluginTable_plugins";
}>;
export type PluginTable_plugins$key = ReadonlyArray<{
  readonly " $data"?: PluginTable_plugins$data;
  readonly " $fragmentSpreads": FragmentRefs<"PluginTable_plugins">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "PluginTable_plugins",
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
      "name": "slug",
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
      "name": "isPro",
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
      "name": "isOnline",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "offlineReason",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "watchedEvents",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PluginSchedule",
      "kind": "LinkedField",
      "name": "schedule",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "frequency",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "interval",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PluginStatistics",
      "kind": "LinkedField",
      "name": "statistics",
      "plural": false,
      "selections": [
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
          "name": "companyCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "updatedCompanyCount",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Plugin",
  "abstractKey": null
};

(node as any).hash = "f8ba923ddf5a239ec517990304fd844f";

export default node;
