/**
 * @generated SignedSource<<a84bde2befa1c7feeb33636155928f1d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type InvitationAcceptInput = {
  email: string;
  password?: string | null | undefined;
  token: string;
};
export type AcceptInvitationScreenMutation$variables = {
  input: InvitationAcceptInput;
};
export type AcceptInvitationScreenMutation$data = {
  readonly invitationAccept: {
    readonly redirect: string | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type AcceptInvitationScreenMutation = {
  response: AcceptInvitationScreenMutation$data;
  variables: AcceptInvitationScreenMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "InvitationAcceptPayload",
    "kind": "LinkedField",
    "name": "invitationAccept",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "redirect",
        "storageKey": null
      },
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "AcceptInvitationScreenMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AcceptInvitationScreenMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "623178568a095eacab3f022d90860bc5",
    "id": null,
    "metadata": {},
    "name": "AcceptInvitationScreenMutation",
    "operationKind": "mutation",
    "text": "mutation AcceptInvitationScreenMutation(\n  $input: InvitationAcceptInput!\n) {\n  invitationAccept(input: $input) {\n    redirect\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "6acde82852334b9c8541eed5d5b493c3";

export default node;
