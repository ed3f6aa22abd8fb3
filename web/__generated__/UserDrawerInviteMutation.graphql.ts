/**
 * @generated SignedSource<<53ae23cd2438dcc7d3b74b70669f096b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type UserInviteInput = {
  companyId?: string | null | undefined;
  email: string;
  firstName: string;
  isMfaRequired?: boolean | null | undefined;
  lastName: string;
  mobile?: string | null | undefined;
  roles: ReadonlyArray<string>;
  telephone?: string | null | undefined;
};
export type UserDrawerInviteMutation$variables = {
  input: UserInviteInput;
};
export type UserDrawerInviteMutation$data = {
  readonly userInvite: {
    readonly delivery: {
      readonly isMailed: boolean;
      readonly link: string | null | undefined;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type UserDrawerInviteMutation = {
  response: UserDrawerInviteMutation$data;
  variables: UserDrawerInviteMutation$variables;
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
    "concreteType": "UserInvitePayload",
    "kind": "LinkedField",
    "name": "userInvite",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "LinkDelivery",
        "kind": "LinkedField",
        "name": "delivery",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "isMailed",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "link",
            "storageKey": null
          }
        ],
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
    "name": "UserDrawerInviteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UserDrawerInviteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "407aaa491cfe87b11fe0b44760d43914",
    "id": null,
    "metadata": {},
    "name": "UserDrawerInviteMutation",
    "operationKind": "mutation",
    "text": "mutation UserDrawerInviteMutation(\n  $input: UserInviteInput!\n) {\n  userInvite(input: $input) {\n    delivery {\n      isMailed\n      link\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "39aa3a3aa448e0b639d20865e32e21f8";

export default node;
