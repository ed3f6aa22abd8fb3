/**
 * @generated SignedSource<<cd23004389155efcdabcdd5a6b13ca26>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type PluginFrequency = "DAILY" | "HOURLY" | "MONTHLY" | "WEEKLY";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type PluginAbout_plugin$data = {
  readonly check: {
    readonly name: string;
  } | null | undefined;
  readonly isActive: boolean;
  readonly producedEvents: ReadonlyArray<string>;
  readonly rules: ReadonlyArray<{
    readonly description: string;
    readonly key: string;
    readonly name: string;
    readonly severity: Severity;
  }>;
  readonly schedule: {
    readonly followsCheck: boolean;
    readonly frequency: PluginFrequency;
    readonly interval: number;
  };
  readonly sourceName: string | null | undefined;
  readonly statistics: {
    readonly lastRunAt: string | null | undefined;
  };
  readonly watchedEvents: ReadonlyArray<string>;
  readonly " $fragmentType": "PluginAbout_plugin";
};
export type PluginAbout_plugin$key = {
  readonly " $data"?: PluginAbout_plugin$data;
  readonly " $fragmentSpreads": FragmentRefs<"PluginAbout_plugin">;
};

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
  "metadata": null,
  "name": "PluginAbout_plugin",
  "selections": [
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
      "name": "sourceName",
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
      "kind": "ScalarField",
      "name": "producedEvents",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Check",
      "kind": "LinkedField",
      "name": "check",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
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
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "followsCheck",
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
          "name": "lastRunAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PluginRule",
      "kind": "LinkedField",
      "name": "rules",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "key",
          "storageKey": null
        },
        (v0/*:: as any*/),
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
          "name": "description",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Plugin",
  "abstractKey": null
};
})();

(node as any).hash = "fd15dc607b06fa928a82865d5179b2b8";

export default node;
