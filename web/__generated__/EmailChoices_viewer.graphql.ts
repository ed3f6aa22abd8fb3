/**
 * @generated SignedSource<<983460c4c78d11e1cba4b22e461efe65>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type EmailChoice = "DIGEST" | "IMMEDIATE" | "NEVER";
import type { FragmentRefs } from "relay-runtime";
export type EmailChoices_viewer$data = {
  readonly email: string;
  readonly id: string;
  readonly notificationSettings: {
    readonly critical: EmailChoice;
    readonly high: EmailChoice;
    readonly informational: EmailChoice;
    readonly low: EmailChoice;
    readonly medium: EmailChoice;
  } | null | undefined;
  readonly " $fragmentType": "EmailChoices_viewer";
};
export type EmailChoices_viewer$key = {
  readonly " $data"?: EmailChoices_viewer$data;
  readonly " $fragmentSpreads": FragmentRefs<"EmailChoices_viewer">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "EmailChoices_viewer",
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
      "name": "email",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "NotificationSettings",
      "kind": "LinkedField",
      "name": "notificationSettings",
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
    }
  ],
  "type": "Viewer",
  "abstractKey": null
};

(node as any).hash = "69b88b5545bd927bd4eb93e5ef05f3f5";

export default node;
