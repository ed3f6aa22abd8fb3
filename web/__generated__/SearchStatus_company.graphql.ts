/**
 * @generated SignedSource<<2b9ed5c7f55c9608ba5ca81c690d034b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ScanStatus = "COMPLETE" | "FAILED" | "QUEUED" | "RUNNING" | "STOPPED";
import type { FragmentRefs } from "relay-runtime";
export type SearchStatus_company$data = {
  readonly brandWatch: {
    readonly domains: ReadonlyArray<{
      readonly domain: string;
      readonly latestSearch: {
        readonly candidateCount: number;
        readonly examinedCount: number;
        readonly finishedAt: string | null | undefined;
        readonly note: string | null | undefined;
        readonly registeredCount: number;
        readonly resolvedCount: number;
        readonly status: ScanStatus;
      } | null | undefined;
    }>;
    readonly obstacle: string | null | undefined;
  } | null | undefined;
  readonly id: string;
  readonly " $fragmentType": "SearchStatus_company";
};
export type SearchStatus_company$key = {
  readonly " $data"?: SearchStatus_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"SearchStatus_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SearchStatus_company",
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
      "concreteType": "BrandWatch",
      "kind": "LinkedField",
      "name": "brandWatch",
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
          "concreteType": "WatchedDomain",
          "kind": "LinkedField",
          "name": "domains",
          "plural": true,
          "selections": [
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
              "concreteType": "LookAlikeSearch",
              "kind": "LinkedField",
              "name": "latestSearch",
              "plural": false,
              "selections": [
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
                  "name": "candidateCount",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "resolvedCount",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "registeredCount",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "examinedCount",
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
                  "name": "finishedAt",
                  "storageKey": null
                }
              ],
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

(node as any).hash = "dff92cab2a504ee556d246a09e57b284";

export default node;
