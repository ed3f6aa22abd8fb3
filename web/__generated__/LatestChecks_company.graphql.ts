/**
 * @generated SignedSource<<92e74478f77b67c512ee52d033e8ca23>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CheckResult = "AT_RISK" | "CLEAN" | "COMPLETE" | "FAILED" | "NEEDS_UPGRADE" | "NEVER_RUN" | "NOTHING_TO_CHECK" | "NOT_CONFIGURED" | "PARTIAL" | "TURNED_OFF";
export type RunStatus = "DISABLED" | "RUNNING" | "WAITING";
import type { FragmentRefs } from "relay-runtime";
export type LatestChecks_company$data = {
  readonly checks: ReadonlyArray<{
    readonly id: string;
    readonly lastCheckedAt: string | null | undefined;
    readonly name: string;
    readonly openRiskCount: number | null | undefined;
    readonly result: CheckResult;
    readonly status: RunStatus;
  }> | null | undefined;
  readonly uuid: string;
  readonly " $fragmentType": "LatestChecks_company";
};
export type LatestChecks_company$key = {
  readonly " $data"?: LatestChecks_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"LatestChecks_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LatestChecks_company",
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
      "concreteType": "CompanyCheck",
      "kind": "LinkedField",
      "name": "checks",
      "plural": true,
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
          "name": "name",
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
          "name": "openRiskCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "lastCheckedAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "980211f9197b6afb2c1f12c3e9444830";

export default node;
