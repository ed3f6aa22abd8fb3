/**
 * @generated SignedSource<<88d32b9d963e85cf637b6d9433905147>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ScanStatus = "COMPLETE" | "FAILED" | "QUEUED" | "RUNNING" | "STOPPED";
import type { FragmentRefs } from "relay-runtime";
export type ScanStatus_company$data = {
  readonly id: string;
  readonly scanning: {
    readonly latest: {
      readonly addedCount: number;
      readonly changedCount: number;
      readonly checks: ReadonlyArray<{
        readonly failed: number;
        readonly partial: number;
      }>;
      readonly error: string | null | undefined;
      readonly finishedAt: string | null | undefined;
      readonly id: string;
      readonly removedCount: number;
      readonly status: ScanStatus;
      readonly tasksDone: number;
      readonly tasksTotal: number;
      readonly " $fragmentSpreads": FragmentRefs<"ScanChecks_scan">;
    } | null | undefined;
    readonly nextAt: string | null | undefined;
    readonly obstacle: string | null | undefined;
  } | null | undefined;
  readonly uuid: string;
  readonly " $fragmentType": "ScanStatus_company";
};
export type ScanStatus_company$key = {
  readonly " $data"?: ScanStatus_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"ScanStatus_company">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ScanStatus_company",
  "selections": [
    (v0/*:: as any*/),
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
      "concreteType": "Scanning",
      "kind": "LinkedField",
      "name": "scanning",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "obstacle",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "nextAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Scan",
          "kind": "LinkedField",
          "name": "latest",
          "plural": false,
          "selections": [
            (v0/*:: as any*/),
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
              "name": "tasksDone",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "tasksTotal",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "addedCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "removedCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "changedCount",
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
              "name": "finishedAt",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "ScanCheck",
              "kind": "LinkedField",
              "name": "checks",
              "plural": true,
              "selections": [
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
                  "name": "partial",
                  "storageKey": null
                }
              ],
              "storageKey": null
            },
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "ScanChecks_scan"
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

(node as any).hash = "0cf1291db376382b998fe0ca37c520d5";

export default node;
