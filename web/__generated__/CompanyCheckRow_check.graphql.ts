/**
 * @generated SignedSource<<2d0d46db697c606e27e99f81e956c53c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CheckResult = "AT_RISK" | "CLEAN" | "COMPLETE" | "FAILED" | "NEEDS_UPGRADE" | "NEVER_RUN" | "NOTHING_TO_CHECK" | "NOT_CONFIGURED" | "PARTIAL" | "TURNED_OFF";
export type RunStatus = "DISABLED" | "RUNNING" | "WAITING";
import type { FragmentRefs } from "relay-runtime";
export type CompanyCheckRow_check$data = {
  readonly description: string;
  readonly frequency: number;
  readonly isPro: boolean;
  readonly isVisibleToCustomers: boolean;
  readonly lastCheckedAt: string | null | undefined;
  readonly name: string;
  readonly nextCheckAt: string | null | undefined;
  readonly note: string | null | undefined;
  readonly openRiskCount: number | null | undefined;
  readonly result: CheckResult;
  readonly sources: ReadonlyArray<{
    readonly isEnabled: boolean;
    readonly name: string;
  }>;
  readonly status: RunStatus;
  readonly " $fragmentType": "CompanyCheckRow_check";
};
export type CompanyCheckRow_check$key = {
  readonly " $data"?: CompanyCheckRow_check$data;
  readonly " $fragmentSpreads": FragmentRefs<"CompanyCheckRow_check">;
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
  "name": "CompanyCheckRow_check",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "description",
      "storageKey": null
    },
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
      "name": "isPro",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isVisibleToCustomers",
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
      "name": "result",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "note",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "openRiskCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "lastCheckedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "nextCheckAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "CheckSource",
      "kind": "LinkedField",
      "name": "sources",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isEnabled",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "CompanyCheck",
  "abstractKey": null
};
})();

(node as any).hash = "9c1c3826ad796e7efbced8f7ee547607";

export default node;
