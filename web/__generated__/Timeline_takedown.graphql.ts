/**
 * @generated SignedSource<<cfa9d5bb91dfb074439574db8ac9dc45>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Timeline_takedown$data = {
  readonly host: string;
  readonly timeline: ReadonlyArray<{
    readonly actorName: string | null | undefined;
    readonly createdAt: string;
    readonly description: string;
    readonly event: string;
    readonly note: string | null | undefined;
    readonly notice: {
      readonly " $fragmentSpreads": FragmentRefs<"SentNotice_notice">;
    } | null | undefined;
  }> | null | undefined;
  readonly " $fragmentType": "Timeline_takedown";
};
export type Timeline_takedown$key = {
  readonly " $data"?: Timeline_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"Timeline_takedown">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Timeline_takedown",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "host",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TakedownTimelineEntry",
      "kind": "LinkedField",
      "name": "timeline",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "event",
          "storageKey": null
        },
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
          "name": "note",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "actorName",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "createdAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "TakedownNotice",
          "kind": "LinkedField",
          "name": "notice",
          "plural": false,
          "selections": [
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "SentNotice_notice"
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};

(node as any).hash = "b5812b9b9ade152174fd96fe746a24ac";

export default node;
