/**
 * @generated SignedSource<<13668e6d794401f5accd486e28695435>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type OrganisationForwardingChangeInput = {
  forwardingAddress?: string | null | undefined;
  forwardsNotifications: boolean;
  id: string;
};
export type ForwardingFormMutation$variables = {
  input: OrganisationForwardingChangeInput;
};
export type ForwardingFormMutation$data = {
  readonly organisationForwardingChange: {
    readonly organisation: {
      readonly " $fragmentSpreads": FragmentRefs<"ForwardingForm_organisation">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ForwardingFormMutation = {
  response: ForwardingFormMutation$data;
  variables: ForwardingFormMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "field",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ForwardingFormMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "OrganisationPayload",
        "kind": "LinkedField",
        "name": "organisationForwardingChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Organisation",
            "kind": "LinkedField",
            "name": "organisation",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "ForwardingForm_organisation"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ForwardingFormMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "OrganisationPayload",
        "kind": "LinkedField",
        "name": "organisationForwardingChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Organisation",
            "kind": "LinkedField",
            "name": "organisation",
            "plural": false,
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
                "concreteType": "NotificationForwarding",
                "kind": "LinkedField",
                "name": "forwarding",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isEnabled",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "address",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "4a9d5640d408872ecd779716cff766d4",
    "id": null,
    "metadata": {},
    "name": "ForwardingFormMutation",
    "operationKind": "mutation",
    "text": "mutation ForwardingFormMutation(\n  $input: OrganisationForwardingChangeInput!\n) {\n  organisationForwardingChange(input: $input) {\n    organisation {\n      ...ForwardingForm_organisation\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nfragment ForwardingForm_organisation on Organisation {\n  id\n  forwarding {\n    isEnabled\n    address\n  }\n}\n"
  }
};
})();

(node as any).hash = "0875d75af9f8d08e8b22d60e46768356";

export default node;
